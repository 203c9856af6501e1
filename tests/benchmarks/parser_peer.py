"""Training cost and parsing speed beside UDPipe 1, on one core, from tagged CoNLL text to parsed CoNLL text.

python -m tests.benchmarks.parser_peer FOLDER [--iterations N]

Models in FOLDER are reused, as in tests.benchmarks.parser.
"""

import argparse
import json
import time
from pathlib import Path
from statistics import median

from ufal import udpipe

from lexicon.formats import registry
from lexicon.formats.faults import Faults
from lexicon.formats.source import Source
from lexicon.syntax.scores import attachment
from tests.benchmarks.parser_rows import ittb, model_for
from tests.benchmarks.targets import target

# UDPipe's own default is ten passes. Swap transitions allow crossing arcs.
OPTIONS = "transition_system=swap;transition_oracle=static_lazy;use_gold_tags=1;single_root=0;iterations={}"


def as_text(sentences):
    return "".join(sentence.rows() + "\n\n" for sentence in sentences)


def as_sentences(text):
    documents = registry.read(Source.from_bytes("text.conll", text.encode()), Faults())
    return [sentence for document in documents for sentence in document.sentences]


def peer_model(folder, iterations):
    path = folder / f"udpipe-{iterations}"
    if not path.exists():
        reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
        reader.setText(as_text(ittb("paper-train")))
        while reader.nextSentence(sentence := udpipe.Sentence()):
            sentences.push_back(sentence)
        started = time.process_time()
        options = OPTIONS.format(iterations)
        trained = udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), "none", "none", options)
        path.with_suffix(".json").write_text(json.dumps(time.process_time() - started))
        path.write_bytes(trained)
    return udpipe.Model.load(str(path)), json.loads(path.with_suffix(".json").read_text())


def own_parser(model):
    def parse(text):
        sentences = as_sentences(text)
        model.annotate(sentences)
        return as_text(sentences)

    return parse


def main():
    arguments = argparse.ArgumentParser()
    arguments.add_argument("folder", type=Path)
    arguments.add_argument("--iterations", type=int, default=10)
    options = arguments.parse_args()
    options.folder.mkdir(exist_ok=True)
    peer, seconds = peer_model(options.folder, options.iterations)
    pipeline = udpipe.Pipeline(peer, "conllu", udpipe.Pipeline.NONE, udpipe.Pipeline.DEFAULT, "conllu")
    parsers = {"UDPipe 1": (pipeline.process, seconds)}
    for profile in ("quick", "default"):
        model = model_for("paper", profile, options.folder)
        parsers[profile] = (own_parser(model), model.card.cpu_seconds)
    test, timed = ittb("paper-test"), ittb("dev")
    text, words = as_text(timed), sum(len(sentence.words) for sentence in timed)
    print("parser\tLAS\ttraining CPU s\twords per CPU s, three runs")
    costs = {}
    for name, (parse, seconds) in parsers.items():
        rates = []
        for _ in range(3):
            started = time.process_time()
            parse(text)
            rates.append(round(words / (time.process_time() - started)))
        las = attachment(zip(test, as_sentences(parse(as_text(test))), strict=True)).las
        print(name, las, round(seconds), rates, sep="\t")
        costs[name] = {"las": las, "training": seconds, "word": 1e6 / median(rates)}
    peer, quick, default = costs["UDPipe 1"], costs["quick"], costs["default"]
    target("Parse a tagged word, `default`", default["word"], "UDPipe 1", peer["word"], 1 / 2, "µs")
    work, against = f"Train `quick`, LAS {quick['las']}", f"UDPipe 1, LAS {peer['las']}"
    target(work, quick["training"], against, peer["training"], 1 / 5, "s")


if __name__ == "__main__":
    main()
