"""`python -m monumental_gui.games.monumental.rivals.expert.training FOLDER`."""

from monumental_gui.games.monumental.rivals.expert.training.command import train

if __name__ == "__main__":
    train()
