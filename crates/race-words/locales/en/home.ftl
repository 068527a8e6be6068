## The user's folder of boards

library-cannot-add = The game could not be added to your folder
library-built-in = A built-in game cannot be changed. Make a copy of it first.
library-too-large = A game's file may take at most { $limit } MiB, and this one would take more.
library-not-saved = { $file } could not be saved
web-this-computer-only = That can be done only on the computer that runs board-race.
web-too-large = That file is too large. The limit is { $limit } MiB.

## In a browser: finding one's way

page-home = Home
page-undo-that = Undo
page-dead-end = This did not open
page-no-such-screen = There is nothing at this address.
page-try-again = Try again
