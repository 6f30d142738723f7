import socket

import pytest
from commands import QUESTIONS, run

from eval.benchmarks.server import cases_of, hold, serving
from extract.errors import UserError

httpx = pytest.importorskip("httpx")
pytest.importorskip("fastapi")

RUM = QUESTIONS[0]["text"]


@pytest.fixture(scope="module")
def client(trained_db):
    with serving(trained_db) as address, httpx.Client(base_url=address, trust_env=False) as client:
        yield client


def test_parallel_clients_get_the_answers_of_the_commands(client, trained_db):
    cases = cases_of(trained_db, QUESTIONS, look_ups=1)
    load = hold(str(client.base_url), cases, clients=20, seconds=1)
    assert load.seconds
    assert not load.wrong
    altered = [case._replace(answer=None) for case in cases]
    assert hold(str(client.base_url), altered, clients=1, seconds=0.2).wrong


def test_many_rows_in_one_request(client):
    rows = [{"word": row["word"], "text": row["text"]} for row in QUESTIONS]
    singly = [client.post("/api/resolve", json=row | {"method": "staged"}).json() for row in rows]
    assert (
        client.post("/api/resolve-many", json={"rows": rows, "method": "staged"}).json() == singly
    )
    texts = [RUM, ""]
    singly = [client.post("/api/tag", json={"text": text}).json() for text in texts]
    assert client.post("/api/tag-many", json={"texts": texts}).json() == singly


def test_an_unknown_word(client):
    inventory = client.get("/api/senses", params={"word": "ラムー"}).json()
    assert (inventory["senses"], inventory["near_matches"][0]) == ([], "ラム")
    assert client.post("/api/resolve", json={"word": "ぬぬ", "text": "ぬぬ"}).json()["error"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"txt": "a"}', 422, "txt"),
        (b'{"text": "a", "method": "best"}', 422, "synonym-knn"),
        (b'{"text": "a", "min_confidence": NaN}', 422, "min_confidence"),
        (b'{"text": "\\ud800"}', 422, "unicode"),
        (b'{"text": ', 422, "JSON"),
        (b'{"text": "%b"}' % (b"a" * 100_001), 422, "100000"),
        (b'{"text": "%b"}' % (b"a" * 2_000_000), 413, "Large"),
        (iter([b" " * 1_000_000] * 3), 413, "Large"),
    ],
    ids=["key", "method", "nan", "surrogate", "cut", "long", "large", "large-in-chunks"],
)
def test_a_bad_request_is_told_why(client, body, status, cause):
    response = client.post("/api/tag", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert cause in response.text
    assert len(response.text) < 1000


def test_a_body_that_is_not_declared_as_json(client):
    assert "Content-Type" in client.post("/api/tag", content=b'{"text": "a"}').text


def test_only_this_machine_is_served(client):
    assert client.base_url.host == "127.0.0.1"
    assert client.get("/api/status", headers={"Host": "localhost:1"}).json()["trained"]
    assert client.get("/api/status", headers={"Host": "wiki.example"}).status_code == 400


def test_a_port_in_use(sample_db):
    with socket.create_server(("127.0.0.1", 0)) as ours, pytest.raises(UserError, match="--port"):
        run(sample_db, "serve", "--port", ours.getsockname()[1])
