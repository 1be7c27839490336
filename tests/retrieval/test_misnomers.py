"""An equal name makes no match where the values are plainly something else."""

import json

import pytest

from retrieval.deciding.misnomers import exceeds_degrees, wrong_contact
from retrieval.standards.model import Attribute
from retrieval.table import Column, Options, Table

PHONES = ("+49 69 690 1234", "+49 89 975 0021")
EMAILS = ("a@example.org", "b@example.org")
NORTHINGS = ("5581480", "5500321", "5590002")


@pytest.mark.parametrize(
    ("attribute", "values", "found"),
    [
        ({"name": "reporterEmail"}, PHONES, "phone numbers"),
        ({"name": "contact", "format": "email"}, PHONES, "phone numbers"),
        ({"name": "TELEPHONE"}, EMAILS, "email addresses"),
        ({"name": "web_site"}, EMAILS, "email addresses"),
        ({"name": "e-mail"}, EMAILS, ""),
        ({"name": "email_or_sms"}, PHONES, ""),
        ({"name": "contact"}, PHONES, ""),
        ({"name": "hotel"}, EMAILS, ""),
    ],
)
def test_one_kind_of_contact_is_not_another(attribute, values, found):
    assert wrong_contact(Column("c", values), Attribute(**attribute)) == found


@pytest.mark.parametrize(
    ("column", "values", "attribute", "is_belied"),
    [
        ("LAT", NORTHINGS, {}, True),
        ("LAT", ("-122.3", "-121.9"), {}, True),
        ("LAT", ("51,507", "51,512"), {}, False),
        ("LAT", ("51.5", "-9999", "48.1"), {}, False),
        ("LAT", (), {}, False),
        ("LAT", NORTHINGS, {"type": "integer"}, False),
        ("Y", NORTHINGS, {}, False),
    ],
)
def test_a_latitude_lies_within_ninety_degrees(column, values, attribute, is_belied):
    assert exceeds_degrees(Column(column, values), Attribute(name="latitude", **attribute)) == is_belied


def test_a_proposal_does_not_make_a_match_of_a_misnamed_column(engine, tmp_path):
    file = tmp_path / "reports.json"
    attributes = [{"name": "email", "type": "string"}, {"name": "latitude", "type": "number"}]
    file.write_text(json.dumps({"attributes": attributes}))

    def answers(emails, latitudes):
        columns = (Column("email", emails), Column("latitude", latitudes))
        table = Table(columns, proposals=tuple((each.name, each.name) for each in columns))
        (answer,) = engine.suggest_and_audit(str(file), [table], Options())
        return answer.columns

    assert [each.decision for each in answers(EMAILS, ("50.03", "48.35"))] == ["match", "match"]
    email, latitude = answers(PHONES, NORTHINGS)
    assert email.decision != "match" and email.proposal.reason == "the values are phone numbers"
    assert latitude.decision == "review" and "too large for degrees" in latitude.doubt
