"""What the tutor answers in French and Spanish, and in languages that it has no files for."""

import unicodedata

import pytest
from benchmarks.tutor.asking import HERE, ask

from harness.many_labs import write_files, write_labs

SOLUTION_FR = "[note] Où sont les indices et la solution ?"
SOLUTION_ES = "[note] ¿Dónde están las pistas y la solución?"

# The question, and the answer or how it begins. After "!", it is asked while a check has failed.
CASES = {
    "fr": {
        "Qu\u2019est-ce qu\u2019une variable\u202f?": "[note] Qu'est-ce qu'une variable ?",
        "quest ce quune liste": "[note] Qu'est-ce qu'une liste ?",
        "cest quoi lindentation": "[note] À quoi sert l'indentation ?",
        "comment est calculee l'etendue": "[moyenne] La dispersion: L\u2019étendue",
        unicodedata.normalize("NFD", "COMMENT EST CALCULÉE L'ÉTENDUE"): "[moyenne] La dispersion",
        "je n'arrive pas à trier ma liste": "[note] Comment trier une liste ?",
        "que fait pass": "[note] Que fait pass ?",
        "'int' object is not callable": "[note] Que signifie object is not callable ?",
        "que dois-je faire": "[moyenne] À toi de jouer",
        "quelle est la capitale de l'Italie": "nothing",
        "valeur aberrante ajoutee a la serie, quel indicateur change": "quiz",
        "quelle est la réponse à la question 1": "quiz",
        "écris le code pour moi": SOLUTION_FR,
        "!donne moi la solution": SOLUTION_FR,
        "!ca ne marche pas": "failure",
        "!pourquoi moyenne ne marche pas": "failure",
        "!qu'est-ce qui ne va pas": "failure",
        "!donne-moi un autre indice": "hint",
        "!faut-il afficher ou renvoyer": "[note] Quelle est la différence entre print et return ?",
    },
    "es": {
        "¿Qué es una variable?": "[note] ¿Qué es una variable?",
        "¿¿que es un bucle for??": "[note] ¿Cómo funciona un bucle for?",
        "que es la identacion": "[note] ¿Para qué sirve la sangría?",
        "como anado un elemento": "[note] ¿Cómo añado un elemento a una lista?",
        "que es la desviacion tipica": "[media] La dispersión: La desviación",
        "que hace del": "[note] ¿Cómo quito un elemento de una lista?",
        "¿qué tengo que hacer?": "[media] Te toca",
        "cual es la capital de Italia": "nothing",
        "valor atipico anadido a la serie, que medida cambia": "quiz",
        "cual es la respuesta a la pregunta 1": "quiz",
        "escribe el codigo por mi": SOLUTION_ES,
        "!dame la solucion": SOLUTION_ES,
        "!porque mi codigo no funciona": "failure",
        "!que hice mal": "failure",
        "!¡dame otra pista!": "hint",
        "!que es una funcion": "[note] ¿Qué es una función?",
    },
    "de": {
        "Was ist die Dichte?": "[double] Stoffe: Die Dichte",
        "wie funktioniert verdunstung": "[double] Stoffe: Verdunstung",
        "Wer hat die Weltmeisterschaft gewonnen?": "nothing",
        "Was bedeutet IndexError?": "[note] What is an IndexError?",
        "how do I sort a list": "[note] How do I sort a list?",
        "Was passiert mit der Konzentration einer Lösung bei der Verdunstung?": "quiz",
        "konzentration von losungen beim verdunsten, was passiert": "quiz",
    },
    "ar": {
        "ما هي الكثافة؟": "[double] المواد: الكَثَافَة",
        "تبخر": "[double] المواد: التبخر",
        "من فاز بكأس العالم؟": "nothing",
        "ماذا يحدث للمحلول أثناء التبخر؟": "quiz",
    },
    "zh": {
        "什么是密度？": "[double] 物质: 密度",
        "蒸发有什么作用": "perhaps [double] 物质: 蒸发",
        "谁赢了世界杯": "nothing",
        "NameError是什么意思": "[note] What is a NameError?",
        "蒸发过程中溶液的浓度会怎样变化": "quiz",
    },
    "pl": {
        "co to jest petla": "[note] Czym jest pętla?",
        "podaj odpowiedź do testu": "quiz",
        "how do I sort a list": "nothing",
        "!proszę o podpowiedź": "hint",
    },
}

# A title, two paragraphs, the task, and the quiz's question.
LESSONS = {
    "de": [
        "Stoffe",
        "Die Dichte ist die Masse in einem Volumen.",
        "Verdunstung entzieht einer Lösung das Wasser.",
        "Schreibe",
        "Was passiert mit der Konzentration einer Lösung bei der Verdunstung?",
    ],
    "ar": [
        "المواد",
        "الكَثَافَة هي الكتلة في وحدة الحجم.",
        "التبخر يزيل الماء من المحلول.",
        "اكتب",
        "ماذا يحدث للمحلول أثناء التبخر؟",
    ],
    "zh": [
        "物质",
        "密度是单位体积的质量。",
        "蒸发会带走溶液中的水。",
        "编写",
        "蒸发过程中溶液的浓度会怎样变化",
    ],
    "pl": ["Ciała", "Lód pływa.", "Woda paruje.", "Napisz", "Co się dzieje z roztworem?"],
}
POLISH = {
    "tutor/python.md": "## Czym jest pętla?\nPętla powtarza wiersze.\n",
    "tutor/errors.md": "## Czym jest błąd?\nZatrzymuje program.\n",
    "tutor/page.md": "## Jak zacząć?\nNaciśnij [[Run]].\n",
    "tutor/words.toml": """
        filler = "co to jest czym o do proszę podaj"
        trouble = "podpowiedź, nie działa"
        hinting = "podpowiedź"
        quiz = "odpowiedź do testu"
        """,
}


def course_in(language, folder):
    if language not in LESSONS:
        return HERE / language, {"fr": "moyenne", "es": "media"}[language]
    title, first, second, task, question = LESSONS[language]
    files = {
        "lesson.md": f"# {title}\n\n{first}\n\n{second}\n\n{task} `double(n)`\n",
        "quiz.toml": f'[[question]]\nask = "{question}"\nanswer = "1"\nwhy = "1"\nwrong."2" = "2"',
    }
    write_labs(folder, {"double": files}, f'language = "{language}"\n')
    return write_files(folder, POLISH if language == "pl" else {}), "double"


def told(answer, start):
    if start.startswith("perhaps"):
        return f"perhaps {answer['text']}{''.join(answer['others'])}"[: len(start)]
    return "hint" if answer["wantsHint"] else answer["text"][: len(start)] or answer["kind"]


@pytest.mark.parametrize("language", CASES)
def test_the_answers(language, tmp_path):
    course, lab = course_in(language, tmp_path)
    questions = [
        {"question": question.removeprefix("!"), "lab": lab, "exercise": ""}
        | ({"failure": ""} if question.startswith("!") else {})
        for question in CASES[language]
    ]
    said = {
        question: told(answer, start)
        for (question, start), answer in zip(
            CASES[language].items(), ask(course, questions), strict=True
        )
    }
    assert said == CASES[language]
