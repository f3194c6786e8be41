#!/usr/bin/env bash
# Gradescope runs this once, on a zip of this folder. It installs Rust, and builds arad.
set -euo pipefail
apt-get update
apt-get install -y build-essential curl
curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
cd /autograder/source
"$HOME/.cargo/bin/cargo" build
