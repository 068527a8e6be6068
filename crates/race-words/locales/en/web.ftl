## In a browser: the server

web-running = The game is at that address. Ctrl-C saves it and stops.
web-stopped = Stopped.
web-lan =
    Guests open { $address } and type the code { $code }.
    To be the host on another device, open { $host }
web-no-browser = no browser could be opened; open the address above yourself
web-cannot-listen = cannot start the server (--port 0 takes any free port)
web-no-network = Other devices need a network, and this computer is not connected to one.
web-save-has-players = a saved game has its own players, dice, seed and file; leave those options out
web-no-memory = seats and tokens will not outlast this run, as their file cannot be used ({ $cause })
web-foreign = Open the game by the address that the program printed.
web-no-token = This page has not joined the game.
web-wrong-code = That is not the code. Look again at the host's screen.
web-too-many-codes = Many codes have just been tried. Yours will be tried again in a moment…
web-too-many-requests = Too much at once. Wait a moment.
web-too-slow = The request took too long to arrive.
web-host-only = Only the host can do that.
web-not-your-seat = That is for another player to do.
web-look-taken = Another player has just taken that token or colour.
web-stale = The game has moved on.
web-not-found = That is not here, or not any more.
web-failed = Something went wrong in the program.
web-throw = { $with ->
        [spinner] Spin!
        [cards] Draw!
       *[dice] Throw!
    }
web-which-dice = { $with ->
        [spinner] Which spinner?
        [cards] Which cards?
       *[dice] Which dice?
    }
web-real-dice = { $with ->
        [spinner] A real one
       *[other] Real ones
    }
menu-web = Open in the browser
token-frog = Frog
token-fox = Fox
token-panda = Panda
token-cat = Cat
token-unicorn = Unicorn
token-lion = Lion
token-rabbit = Rabbit
token-penguin = Penguin
token-monkey = Monkey
token-dog = Dog
token-pig = Pig
token-octopus = Octopus
token-dinosaur = Dinosaur
token-ball = Ball
token-car = Car
token-rocket = Rocket
token-alien = Alien
token-robot = Robot
paint-green = Green
paint-red = Red
paint-blue = Blue
paint-orange = Orange
paint-purple = Purple
paint-yellow = Yellow
paint-pink = Pink
paint-teal = Turquoise
paint-brown = Brown
paint-black = Black
