from collections import Counter, deque
from fractions import Fraction
from itertools import groupby

from steplab.grader import alternative


@alternative("bounce")
def lists_the_two_walls(x, v):
    return {(9, 1): [8, -1], (0, -1): [1, 1]}.get((x, v), [x + v, v])


@alternative("bounce")
def reflects_afterwards(position, velocity):
    landed = position + velocity
    inside = 9 - abs(9 - abs(landed))
    print("from", position, "to", inside)
    return float(inside), float(inside - position)


@alternative("best_accuracy")
def counts_longer_windows(items, k):
    best = {}
    for run, count in Counter(zip(*(items[i:] for i in range(k + 1)))).items():
        best[run[:-1]] = max(best.get(run[:-1], 0), count)
    return Fraction(sum(best.values()), len(items) - k)


@alternative("best_accuracy")
def searches_afresh_for_every_guess(trajectory, memory):
    places, hits = range(len(trajectory) - memory), []
    for i in places:
        window = trajectory[i : i + memory]
        after = [trajectory[j + memory] for j in places if trajectory[j : j + memory] == window]
        hits.append(max(after, key=after.count) == trajectory[i + memory])
    return sum(hits) / len(hits)


@alternative("best_accuracy")
def slides_a_deque(trajectory, memory):
    seen, followers = deque(maxlen=memory), {}
    for item in trajectory:
        if len(seen) == memory:
            followers.setdefault(repr(seen), []).append(item)
        seen.append(item)
    misses = sum(len(f) - Counter(f).most_common(1)[0][1] for f in followers.values())
    return 1 - misses / sum(map(len, followers.values()))


@alternative("best_accuracy")
def sorts_and_groups(trajectory, memory):
    runs = sorted(trajectory[t : t + memory + 1] for t in range(len(trajectory) - memory))
    groups = groupby(runs, key=lambda run: run[:-1])
    return sum(max(len(list(same)) for _, same in groupby(g)) for _, g in groups) / len(runs)


@alternative("best_accuracy")
def uses_the_items_as_positions(trajectory, memory):
    size, rows = max(trajectory) + 1, {}
    for t in range(memory, len(trajectory)):
        code = sum(item * size**k for k, item in enumerate(trajectory[t - memory : t]))
        rows.setdefault(code, [0] * size)[trajectory[t]] += 1
    return sum(map(max, rows.values())) / sum(map(sum, rows.values()))
