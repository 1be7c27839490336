from tabular.phrases import counted, nearest_codes


def test_only_one_is_singular():
    assert [counted(count, "row") for count in (0, 1, 1200)] == ["0 rows", "1 row", "1,200 rows"]
    assert counted(2, "alias") == "2 aliases"


def test_a_code_is_not_repeated_as_its_own_spelling():
    assert nearest_codes([("male", "male"), ("female", "F")]) == "male, female (F)"
