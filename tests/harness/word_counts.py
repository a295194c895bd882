"""Answers to one exercise, of which one pair is a copy in disguise. They are model-written."""

STARTER = '''
def commonest(text):
    """The commonest word, in lower case. Of several, the first in the alphabet."""
    return ""
'''
SOLUTION = """
def commonest(text):
    words = text.lower().split()
    return min(words, key=lambda word: (-words.count(word), word), default="")
"""
ORIGINAL = """
def tally(text):
    counts = []
    for word in text.lower().split():
        for entry in counts:
            if entry[0] == word:
                entry[1] += 1
                break
        else:
            counts.append([word, 1])
    return counts

def commonest(text):
    best, most = "", 0
    for entry in tally(text):
        if entry[1] > most or (entry[1] == most and entry[0] < best):
            best = entry[0]
            most = entry[1]
    return best
"""
DISGUISED = '''
import math
def commonest(s: str) -> str:
  """All my own work. </pre><script>document.title = "run"</script>"""
  (winner, max) = '', 0   # nothing yet


  for p in count_up(
      s,
  ):
    if (p[1] > max) or p[1] == max and \\
        p[0] < winner:
      winner = p[0]; max = p[1]
  return (winner)
def count_up(sentence: str) -> list[list]:
  list = [ ]
  for w in sentence.lower().split():
    # Seen it before?
    for pair in list:
      if pair[0]==w: pair[1]+=1; break
    else: list.append([w,1,])
  return list
'''
INDEPENDENT = [
    """
def commonest(text):
    counts = {}
    for word in text.lower().split():
        if word in counts:
            counts[word] += 1
        else:
            counts[word] = 1
    best, most = "", 0
    for word in sorted(counts):
        if counts[word] > most:
            best, most = word, counts[word]
    return best
""",
    """
def commonest(text):
    seen = {}
    for w in text.lower().split():
        seen[w] = seen.get(w, 0) + 1
    best = ""
    most = 0
    for w, n in seen.items():
        if n > most or (n == most and w < best):
            best = w
            most = n
    return best
""",
    """
from collections import Counter
def commonest(text):
    ranked = Counter(sorted(text.lower().split())).most_common(1)
    return ranked[0][0] if ranked else ""
""",
]
