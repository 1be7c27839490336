"""Stage one, the flood paper's: unsupervised SimCSE, in which dropout makes a sentence its own positive."""

from random import Random

import torch
from torch.nn.functional import cross_entropy, normalize

from augment.encoder.settings import AdaptSettings
from augment.encoder.trainee import Trainee
from retrieval.progress import Progress


def train_simcse(trainee: Trainee, sentences: list[str], settings: AdaptSettings, progress: Progress) -> None:
    random = Random(settings.seed)
    width = trainee.encode_all(sentences[:1]).shape[1]
    head = torch.nn.Sequential(torch.nn.Linear(width, width), torch.nn.Tanh()).to(trainee.device)
    weights = [*head.parameters(), *([] if settings.frozen else trainee.weights)]
    optimizer = torch.optim.AdamW(weights, settings.corpus_rate)
    steps = [
        rows
        for _ in range(settings.corpus_epochs)
        for rows in trainee.batches(sentences, settings.corpus_batch, random)
    ]
    trainee.model.train()
    for done, rows in enumerate(steps, 1):
        with torch.set_grad_enabled(not settings.frozen):
            twice = trainee([sentences[row] for row in rows] * 2, settings.corpus_length)
        first, second = normalize(head(twice * width**0.5), dim=1).chunk(2)
        itself = torch.arange(len(rows), device=trainee.device)
        optimizer.zero_grad()
        torch.autograd.backward(cross_entropy(first @ second.T / settings.corpus_temperature, itself))
        optimizer.step()
        progress("Stage one: the corpus", done, len(steps))
    trainee.model.eval()
