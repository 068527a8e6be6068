# The names of new boards, and the labels and stories of their fields.

theme-tower = The Snake Tower
field-ladder = Ladder
    .story = Up you go, rung by rung.
field-snake = Snake
    .story = Down you slide, all the way to the tail.

theme-mountain = Up the Mountain
field-lift = Lift
    .story = An empty chair swings by. Hop on!
field-rope = Rope
    .story = Someone has left it hanging for you.
field-path = Path
    .story = A goat shows you a short cut.
field-spring = Spring
    .story = One cold gulp, and your legs are like new.
field-scree = Scree
    .story = The stones roll away under your boots.
field-gully = Gully
    .story = You take the quick way, but downhill.
field-ice = Ice
    .story = One step up, and several back.
field-fog = Fog
    .story = You cannot see your own nose.

theme-river = Down the River
field-canal = Canal
    .story = It cuts off a whole bend of the river.
field-current = Current
    .story = The river does the rowing for you.
field-breeze = Breeze
    .story = You hoist your shirt for a sail.
field-eddy = Eddy
    .story = Round and round, and out the wrong way.
field-reeds = Reeds
    .story = The only way out is backwards.
field-lock = Lock
    .story = The keeper has gone for lunch.

theme-wood = The Enchanted Wood
field-owl = Owl
    .story = She knows a secret way through the trees.
field-deer = Deer
    .story = Hold on to the antlers!
field-berries = Berries
    .story = A sweet handful gives you strength.
field-fairy = Fairy
    .story = She waves her wand, with her eyes shut.
field-wolf = Wolf
    .story = A howl sends you running back.
field-witch = Witch
    .story = Her broom sweeps you off the path.
field-thorns = Thorns
    .story = Your hat is caught some way behind.
field-bog = Bog
    .story = It will not give your boot back.

theme-stars = Race to the Stars
field-portal = Portal
    .story = You blink, and the stars are different.
field-booster = Booster
    .story = You find the big red button.
field-comet = Comet
    .story = You catch it by the tail.
field-signal = Signal
    .story = Somebody out there has a message for you.
field-vortex = Vortex
    .story = Space folds the wrong way.
field-meteor = Meteor
    .story = You swerve just in time.
field-repair = Repair
    .story = One screw is left over. Where does it go?

deck-questions = Question
deck-tasks = Task
