"""A list of words is read forgivingly, and each word stays as it was typed."""

import pytest

from peekbox_host.errors import PeekboxError
from peekbox_host.tricks.lookup import load_words

WORDS = ["apple", "Crème brûlée", "<b>x</b>", "7 Up"]


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "words.txt").write_bytes(text.encode(encoding))
        return load_words(str(tmp_path / "words.txt"))

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n{1}\n{2}\n{3}\n",
        "# things\r\n {0} \r\n{1}  # French\r\n\r\n{2}\r\n{3}",
        "Things:\n{0}\n{1}\n{2}\n{3}",
        "title: Things\n{0}\n{1}\n{2}\n{3}",
        "{0}\n#todo\n{1}\n{2}\n{3}",
        "Things\nfor Friday\n1,{0}\n2,{1}\n3,{2}\n4,{3}",
        "Word\n{0}\n{1}\n{2}\n{3}",
        "{0}, {1}, {2}, {3}",
        "{0};{1};{2};{3};",
        "{0}, {1},\n{2}, {3}",
        "{0}, {1}, {2}\n{3}",
        "{0},\n{1},\n{2},\n{3}",
        "\"{0}\"\n'{1}'\n“{2}”\n{3}",
        "'{0}', '{1}', '{2}', '{3}'",
        "['{0}', '{1}', '{2}', '{3}']",
        "Things\n1. {0}\n2. {1}\n4. {3}\n3. {2}",
        "0 {0}\n1 {1}\n2 {2}\n3 {3}",
        "- {0}\n- {1}\n- {2}\n- {3}",
        "1,{0}\n2,{1}\n3,{2}\n4,{3}",
        "2\t{1}\n1\t{0}\n3\t{2}\n4\t{3}",
        "Nr;Wort\n1;{0}\n2;{1}\n3;{2}\n4;{3}",
        "note,word,position\nx,{3},4\n,{0},1\ny,{1},2\nz,{2},3",
        '["{0}", "{1}", "{2}", "{3}"]',
        '```json\n// pasted\n["{0}", "{1}", "{2}", "{3}"]\n```',
        '{{"title": "Things", "words": ["{0}", "{1}", "{2}", "{3}"]}}',
        '[{{"word": "{0}"}}, {{"word": "{1}"}}, {{"word": "{2}"}}, {{"word": "{3}"}}]',
    ],
)
def test_layouts(load, layout, encoding):
    assert load(layout.format(*WORDS), encoding) == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Cre\u0300me\nx²", ["Crème", "x²"]),
        ("C#\n'tis\n=1+1\n-4", ["C#", "'tis", "=1+1", "-4"]),
        ('"Paris, Texas"\n"#hash"\n"word"', ["Paris, Texas", "#hash", "word"]),
        ("1. Paris, Texas\n2. Rome", ["Paris, Texas", "Rome"]),
        ("Jaws, 1975\nAlien, 1979", ["Jaws, 1975", "Alien, 1979"]),
        ("10, Downing Street\n221, Baker Street", ["10, Downing Street", "221, Baker Street"]),
        ("7 Up\n3 Musketeers", ["7 Up", "3 Musketeers"]),
        ("3\n1\n2.5", ["3", "1", "2.5"]),
        ("10:30\n11:45", ["10:30", "11:45"]),
        ("[3, 1, 2.50]", ["3", "1", "2.50"]),
        ("1. a) b\n2. -ing\n3. > 5\n4. ★ star", ["a) b", "-ing", "> 5", "★ star"]),
        ("- *star*\n- cat • dog\n- lantern", ["*star*", "cat • dog", "lantern"]),
        ("cat • dog, fox • hen, owl", ["cat • dog", "fox • hen", "owl"]),
        ("ice  cream | fig | plum", ["ice  cream", "fig", "plum"]),
        ("1. January\n2. February", ["January", "February"]),
        ("#1 May\n#2 June", ["May", "June"]),
        ("Book\n\nName\n\nPen\n\nCup", ["Book", "Name", "Pen", "Cup"]),
    ],
)
def test_words_stay_as_typed(load, text, words):
    assert load(text) == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "at least two"),
        (", # apple", "at least two"),
        ("Title,Year\nTotal,0", "at least two"),
        ("apple pear plum", "at least two"),
        ("apple\npear\napple", "line 3: 'apple' is also on line 1"),
        ("apple,red\nplum,blue", "line 1: this could be one entry"),
        ("# Mine\nFruit\n\napple\npear\nplum", "line 2: 'Fruit' could be a title"),
        ("1,apple,red\n2,plum,blue", "which column"),
        ("1. apple\n2. pear\nplum\n4. fig", "line 3: this line has no number"),
        ("1. apple\n2. pear\n4. fig", "no position 3"),
        ("word,note\napple,x\n,y\nfig,z", "line 3: this entry is empty"),
        ("apple\npe\x7far", "line 2: 'pe\\x7far' holds"),
        ('["apple", "pear"', "JSON is broken"),
        ("apple    pear\nfig      plum", "line 1: this could be one entry"),
        ("- apple\npear\n- fig\n- plum", "line 2: this line has no bullet"),
        ("1. apple  3. fig\n2. pear  5. plum", "no position 4"),
        ("1 apple\n2 pear\n3 apple\n4 fig", "line 3: 'apple' is also on line 1"),
        ("a = ['x', 'y']\nb = ['z', 'w']", "line 1"),
        pytest.param(f"{'x' * 100}\n{'y' * 101}", "line 2: 'yyy", id="long"),
        pytest.param("\n".join(f"w{n}" for n in range(257)), "more than 256", id="257"),
        pytest.param("\n".join(f"w{n}" for n in range(3000)), "Shorten the list", id="3000"),
    ],
)
def test_what_is_unclear_is_refused(load, text, message):
    with pytest.raises(PeekboxError) as refusal:
        load(text)
    assert message in str(refusal.value)


def test_256_words_are_allowed(load):
    assert len(load(",".join(f"w{n}" for n in range(256)))) == 256
