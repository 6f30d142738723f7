"""The kinds of evidence that the combined method weighs. Each has a value for every pair."""

import numpy as np

from disambig.senses.context import Bags, collocations
from disambig.senses.index.postings import Postings, tfidf
from disambig.senses.methods.cascade import Columns, Questions
from disambig.senses.methods.staged import saturation
from disambig.text.ragged import Array

_USUAL_ARTICLE = 1000  # content words
_NEAR = 2  # tokens
_TOPIC_GAIN = 4.0  # cosines past about 0.4 all say "the same topic"
_VOTE_SHARPNESS = 10.0


def shared_words(questions: Questions, field: Postings) -> tuple[Array, Array]:
    """The root of the TF-IDF cosine, and how many of the shared words stand close to the word.

    The root, because in short texts the first shared word tells most.
    """
    hits, pairs = questions.match(field)
    products = questions.weights[hits.asked] * tfidf(hits.counts, questions.idf[hits.asked])
    norms = questions.strength[questions.owners] * field.norms[questions.senses]
    cosines = questions.sums(pairs, products) / np.maximum(norms, 1e-12)
    return np.sqrt(cosines), questions.sums(pairs, questions.context.distances[hits.asked] <= _NEAR)


def article_words(questions: Questions) -> Array:
    """BM25 of the context against the article.

    Any long text shares some words by chance, so a sense without one is given what its rivals'
    articles get on average: having no article is no evidence either way.
    """
    field = questions.index.body
    hits, pairs = questions.match(field)
    gains = saturation(hits.counts, field.lengths[questions.senses[pairs]], _USUAL_ARTICLE)
    sums = questions.sums(pairs, (questions.weights * questions.idf)[hits.asked] * gains)
    scores = sums / np.maximum(questions.strength, 1e-12)[questions.owners]
    written = field.lengths[questions.senses] > 0
    chance = np.bincount(questions.owners, scores) / (np.bincount(questions.owners, written) + 1)
    return np.where(written, scores, chance[questions.owners])


def shared_neighbours(questions: Questions) -> Array:
    """The rarity of the words that stand beside the word both here and in the article."""
    owners, tokens, terms = collocations(questions.tokens, questions.spans)
    bags = Bags.of(len(questions), questions.span_owners[owners], terms, tokens, owners * 0)
    hits, pairs = questions.match(questions.index.usage, bags)
    lexemes = questions.tokens.numbers[bags.tokens[hits.asked]]
    return questions.sums(
        pairs, questions.tokens.lexicon.column(questions.frequencies.idf)[lexemes]
    )


def topic_evidence(questions: Questions) -> Columns:
    """How near the context's word vectors lie to each sense's gloss and article.

    `topic_votes` lets each word choose among the senses on its own, so that one telling word is
    not drowned by ten idle ones.
    """
    topics, index, context = questions.topics, questions.index, questions.context
    if not topics.matrix.size:
        return {}
    rows = questions.tokens.lexicon.column(topics.rows_of)[questions.lexemes]
    weights = (questions.weights * (rows >= 0)).astype(np.float32)
    scales = topics.scales[rows, None]
    sums = np.zeros((3, len(questions.senses)), np.float32)
    lengths = np.zeros(len(questions))
    places = (
        context.offsets[:-1],
        context.offsets[1:],
        questions.offsets[:-1],
        questions.offsets[1:],
        index.offsets[questions.entries],
    )
    for number, (first, end, start, stop, sense) in enumerate(np.stack(places, axis=1).tolist()):
        words = topics.matrix.take(rows[first:end], axis=0) * scales[first:end]
        senses = slice(sense, sense + stop - start)
        vectors = index.topics[senses].astype(np.float32).reshape(-1, words.shape[1])
        cosines = (vectors @ words.T) * index.topic_scales[senses].reshape(-1, 1)
        weight = weights[first:end]
        sums[:2, start:stop] = (cosines @ weight).reshape(-1, 2).T
        powers = np.exp(_VOTE_SHARPNESS * cosines[1::2])
        sums[2, start:stop] = np.log(0.5 + 0.5 * powers / powers.mean(axis=0)) @ weight
        lengths[number] = np.linalg.norm(weight @ words)
    gloss, article = np.tanh(_TOPIC_GAIN * sums[:2] / np.maximum(lengths, 1e-9)[questions.owners])
    votes = sums[2] / np.maximum(np.sqrt(context.sums(weights**2)), 1e-9)[questions.owners]
    return {"gloss_topic": gloss, "article_topic": article, "topic_votes": votes}


def link_prior(questions: Questions, prior_scores: Array) -> Array:
    """Bayes' rule for editors' links: the log of the factor by which they change a sense's prior.

    The prior becomes a mixture of the links' shares and the one that the page alone suggests.
    """
    index, powers = questions.index, np.exp(prior_scores)
    prior = powers / np.bincount(questions.owners, powers)[questions.owners]
    trust = index.link_trust[questions.entries][questions.owners]
    factors: Array = np.log(1 - trust + trust * index.link_shares[questions.senses] / prior)
    return factors


def namesakes(questions: Questions) -> Columns:
    """In running text, the works and other names that merely share an everyday word's spelling."""
    everyday = questions.everyday[questions.owners]
    works, names = questions.index.namesakes[questions.senses].T
    return {"everyday_word_as_work": everyday & works, "everyday_word_as_name": everyday & names}


def none_evidence(questions: Questions, columns: Columns) -> Columns:
    """For each question, what speaks for or against its word having no listed sense.

    A context that says much should match something, and one that lies near every sense's topic
    shows little by lying near one.
    """
    found = {"none": np.ones(len(questions)), "none:context": np.log(questions.strength + 0.3)}
    usual = (name for name in ("gloss_topic", "article_topic", "article_words") if name in columns)
    found["none:articles"] = questions.means(questions.index.body.lengths[questions.senses] > 0)
    return found | {f"none:{name}": questions.means(columns[name]) for name in usual}
