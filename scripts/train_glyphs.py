"""Train the glyph classifier from open fonts and write ingest/ocr/glyphs.npz.

Needs torch, and the Debian packages that --packages prints. The same seed gives the same samples.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ingest.ocr.network import CHARACTERS, LAYERS, WEIGHTS, pack
from ingest.ocr.strip import FRAME, HEIGHT, to_strip
from ingest.page import Image
from scripts.glyph_training.fonts import HELD_OUT, TRAINING, weighted_fonts
from scripts.glyph_training.tokens import Tokens
from scripts.glyph_training.wear import worn

FRAMES_A_BATCH = 768  # about 90 tokens; a fixed shape keeps torch's kernels compiled
RECENT = 150_000  # how far back a sample may be taken again

Sample = tuple[Image, str]


class Network(nn.Module):
    """The trainable twin of ingest.ocr.network."""

    def __init__(self) -> None:
        super().__init__()
        self.kernels, self.norms = nn.ModuleList(), nn.ModuleList()
        rows, channels = HEIGHT // 2, 4
        for layer in LAYERS:
            if layer.rows == 1:
                rows, channels = 1, rows * channels
            self.kernels.append(
                nn.Conv2d(channels, layer.channels, (layer.rows, 3), 1, (layer.rows // 2, 1), bias=False)
            )
            self.norms.append(nn.BatchNorm2d(layer.channels, momentum=0.03))
            rows, channels = rows // layer.pool[0], layer.channels
        self.head = nn.Linear(channels, len(CHARACTERS) + 1)

    def forward(self, band: Tensor, used: Tensor) -> Tensor:
        x = functional.pixel_unshuffle(band[None, None] / 255, 2)
        for layer, kernel, norm in zip(LAYERS, self.kernels, self.norms, strict=True):
            if layer.rows == 1:
                x = x.permute(0, 3, 2, 1).reshape(1, 1, x.shape[3], -1).permute(0, 3, 1, 2)
            x = kernel(x.contiguous(memory_format=torch.channels_last))
            if layer.pool != (1, 1):
                x = functional.max_pool2d(x, layer.pool)
            x = norm(x).relu_() * used.repeat_interleave(x.shape[3] // len(used)).to(x.dtype)
        return self.head(x[0, :, 0].T)

    def load(self, path: Path, batch: list[Sample]) -> None:
        """The file has no batch statistics, so each layer's are taken afresh and its scale and shift kept."""
        arrays = {name: torch.tensor(array).float() for name, array in np.load(path).items()}

        def adopt(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
            number = list(self.norms).index(norm)
            variance, mean = torch.var_mean(inputs[0].float(), (0, 2, 3))
            norm.weight.copy_(arrays[f"scale{number}"] * (variance + norm.eps).sqrt())
            norm.bias.copy_(arrays[f"shift{number}"] + mean * arrays[f"scale{number}"])

        hooks = [norm.register_forward_pre_hook(adopt) for norm in self.norms]
        with torch.no_grad():
            for number, kernel in enumerate(self.kernels):
                kernel.weight.copy_(arrays[f"kernel{number}"].permute(3, 2, 0, 1))
            self.head.weight.copy_(arrays["head"].T)
            self.head.bias.copy_(arrays["bias"])
            print(f"starting from a loss of {loss_of(self, batch):.4f}")
        for hook in hooks:
            hook.remove()

    def save(self, path: Path) -> None:
        arrays = {"head": self.head.weight.T.half(), "bias": self.head.bias}
        for number, (kernel, norm) in enumerate(zip(self.kernels, self.norms, strict=True)):
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            arrays[f"kernel{number}"] = kernel.weight.permute(2, 3, 1, 0).half()
            arrays[f"scale{number}"] = scale
            arrays[f"shift{number}"] = norm.bias - norm.running_mean * scale
        np.savez(path, **{name: array.detach().contiguous().numpy() for name, array in arrays.items()})


def samples(rng: Random, fresh_share: float) -> Iterator[Sample]:
    """Drawing a sample costs more than learning from it, so earlier ones come round again."""
    tokens = Tokens(weighted_fonts(TRAINING), rng)
    kept: list[Sample] = []
    while True:
        if len(kept) > 20_000 and rng.random() > fresh_share:
            yield kept[-rng.randint(1, min(len(kept), RECENT))]
            continue
        token, text = tokens.draw()
        harm = 0.0 if rng.random() < 0.08 else rng.random() ** 0.75 * {0: 0.9, 1: 1.0, 2: 0.9}.get(len(text), 0.72)
        strip = to_strip(worn(token, rng, harm))
        if strip is not None:
            kept.append((strip, text))
            yield strip, text


def batches(stream: Iterator[Sample]) -> Iterator[list[Sample]]:
    batch, frames = [], 0
    for sample in stream:
        needed = sample[0].shape[1] // FRAME + 1
        if frames + needed > FRAMES_A_BATCH:
            yield batch
            batch, frames = [], 0
        batch.append(sample)
        frames += needed


def loss_of(network: Network, batch: list[Sample]) -> Tensor:
    strips, texts = zip(*batch, strict=True)
    band, used, spans = pack(strips)
    spare = FRAMES_A_BATCH - len(used)
    with torch.autocast("cpu", torch.bfloat16):
        logits = network(
            torch.tensor(np.pad(band, ((0, 0), (0, spare * FRAME)))), torch.tensor(np.pad(used, (0, spare)))
        )
    lengths = [span.stop - span.start for span in spans]
    frames = torch.tensor([span.start for span in spans]) + torch.arange(max(lengths))[:, None]
    scores = logits.float().log_softmax(1)[frames.clamp(max=FRAMES_A_BATCH - 1)]
    classes = torch.tensor([CHARACTERS.index(char) + 1 for char in "".join(texts)])
    sizes = [len(text) for text in texts]
    return functional.ctc_loss(scores, classes, lengths, sizes, reduction="sum", zero_infinity=True) / len(batch)


def train(options: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    network = Network().to(memory_format=torch.channels_last)
    stream = batches(samples(Random(options.seed), options.fresh))
    if options.start:
        network.load(options.start, next(stream))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, options.rate, options.steps, pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    losses, steps = [], options.stop or options.steps
    for step, batch in zip(range(1, steps + 1), stream, strict=False):
        loss = loss_of(network, batch)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 3.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0 or step == steps:
            print(f"step {step}: loss {np.mean(losses[-250:]):.4f}, {time.process_time():.0f} s of CPU", flush=True)
            network.save(options.output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packages", action="store_true", help="print the font packages and stop")
    parser.add_argument("--steps", type=int, default=21_000, help="the learning rate falls to 0 over this many")
    parser.add_argument("--stop", type=int, help="stop early, at this step")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", type=float, default=0.4, help="share of samples that are newly drawn")
    parser.add_argument("--rate", type=float, default=2.5e-3, help="highest learning rate")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    if options.packages:
        print(*sorted({package for package, _, _ in TRAINING + HELD_OUT}))
    else:
        train(options)


if __name__ == "__main__":
    main()
