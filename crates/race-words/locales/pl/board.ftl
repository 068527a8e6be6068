## A board

board-unnamed = Plansza bez nazwy
board-summary = { $size }. Około { $two } min dla 2 graczy, { $four } dla 4.
board-size = { $fields ->
        [one] 1 pole
        [few] { $fields } pola
       *[many] { $fields } pól
    }, { $dice ->
        [0] bez kostek
        [one] 1 kostka
       *[few] { $dice } kostki
    }
legend-rules = Zasady
legend-fields = Pola specjalne
legend-partial = To najbliższe pola na trasie. Wszystkie pokaże `board-race show`.
legend-decks = Karty
legend-deck = { $name }: { $count ->
        [one] 1 karta
        [few] { $count } karty
       *[many] { $count } kart
    }, bez powtórek.
legend-deck-put-back = { $name }: za każdym razem te same szanse.
legend-questions = Pytania lub zadania.
legend-other-cards = Inne karty.
legend-color = Pole { $color }.
list-or = { $others } lub { $last }
list-then = { $first }, a potem na następne { $next }
color-red = czerwone
color-orange = pomarańczowe
color-yellow = żółte
color-green = zielone
color-blue = niebieskie
color-purple = fioletowe
color-pink = różowe
color-brown = brązowe
effect-goto = Przejdź na pole { $field }.
effect-goto-start = Wróć na START.
effect-forward = Idź o { $steps ->
        [one] 1 pole
        [few] { $steps } pola
       *[many] { $steps } pól
    } do przodu.
effect-back = Cofnij się o { $steps ->
        [one] 1 pole
        [few] { $steps } pola
       *[many] { $steps } pól
    }.
effect-repeat = Przejdź jeszcze raz tyle samo pól.
effect-swap-leader = Zamień się miejscami z pionkiem, który jest najdalej z przodu.
effect-swap-last = Zamień się miejscami z pionkiem, który jest najdalej z tyłu.
effect-skip = Tracisz { $turns ->
        [one] kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }.
effect-again = Grasz jeszcze raz.
effect-hold = Czekaj tu, aż przyjdzie inny pionek.
effect-chance = Wylosuj kartę.
effect-none = Nic się nie dzieje.
effect-return = Wróć tam, skąd zaczął się ten ruch.
effect-next = Idź na najbliższe pole { $colors }.
effect-ask = Odpowiedz na pytanie.
effect-task = Wykonaj zadanie.
effect-draw = Wylosuj kartę z talii „{ $deck }”.
effect-choose = Wybierz: { $options }
effect-stay = Zostań na miejscu.
effect-if-right = Jeśli dobrze: { $action }
effect-if-wrong = Jeśli źle: { $action }
effect-if-done = Jeśli się uda: { $action }
effect-if-not-done = Jeśli się nie uda: { $action }
effect-stop = Zatrzymaj się tu, nawet jeśli zostały ci kroki.
effect-until = Aby stąd ruszyć, wyrzuć { $totals }.
rule-dice = Rzuć { $dice } i idź o tyle pól, ile wypadło oczek.
rule-overshoot-win = Wygrywa pionek, który pierwszy dotrze do METY lub ją minie.
rule-overshoot-stay = Aby wygrać, trzeba trafić dokładnie na METĘ. Gdy masz za dużo kroków, stoisz w miejscu.
rule-overshoot-bounce = Aby wygrać, trzeba trafić dokładnie na METĘ. Kroki, które ci zostaną, robisz do tyłu.
rule-collision-share = Na jednym polu może stać kilka pionków.
rule-collision-swap = Gdy staniesz na zajętym polu, tamten pionek trafia na twoje poprzednie pole.
rule-collision-block = Gdy pole jest zajęte, wracasz na swoje poprzednie pole.
rule-collision-send-home = Gdy staniesz na zajętym polu, tamten pionek wraca na START.
rule-no-chain = Gdy pole przeniesie cię na inne, nie wykonujesz polecenia z nowego pola.
rule-again-on = Gdy wyrzucisz { $totals }, rzucasz jeszcze raz.
rule-opening = Rzut { $dice } ze STARTU przenosi cię na pole { $field }.
rule-hold = Na pole czekającego pionka zawsze wolno wejść: tamten rusza dalej, a czekasz ty.
rule-lost-throw = Gdy tracisz kolejkę albo musisz czekać, nie { $with ->
        [spinner] kręcisz
        [cards] grasz
       *[dice] rzucasz
    } jeszcze raz.
rule-spinner = Nie ma kostek: zakręć ruletką i zrób to, co pokaże.
rule-throw = Nie ma kostek. W swojej kolejce: { $effect }
rule-again-on-double = Gdy na wszystkich kostkach wypadnie to samo, rzucasz jeszcze raz.
rule-streak-lose-throw = Gdy { $throws } razy z rzędu zdobędziesz dodatkowy rzut, ostatni rzut się nie liczy i twoja kolejka się kończy.
rule-streak-undo-turn = Gdy { $throws } razy z rzędu zdobędziesz dodatkowy rzut, wracasz na pole z początku swojej kolejki.
rule-streak-send-home = Gdy { $throws } razy z rzędu zdobędziesz dodatkowy rzut, wracasz na START.
rule-no-color-ahead = Gdy przed tobą nie ma już pola w tym kolorze, idziesz na METĘ.
rule-rounds-dice = Każda drużyna rzuca { $dice }.
rule-which-dice = { $dice ->
        [1] kostką
        [2] dwiema kostkami
       *[other] trzema kostkami
    }{ $sides ->
        [6] {""}
       *[other] {" "}o { $sides } ściankach
    }
rule-chain = Gdy pole przeniesie cię na inne, wykonujesz też polecenie z nowego pola.
rule-circle = Gdy wrócisz na pole, które przed chwilą cię przeniosło, zostajesz na nim.
rule-circle-bounce = Gdy wrócisz na pole, które przed chwilą cię przeniosło, zostajesz na nim. Drugi raz działa ono tylko po pierwszym odbiciu od METY.
rule-one-card = Gdy karta, pytanie albo wybór zaprowadzi cię na kolejne takie pole, po prostu na nim zostajesz.
rule-rebound = Gdy cofasz się od METY, pole ×2 też prowadzi cię do tyłu.
rule-all-held = Gdy czekają wszyscy, nikt nie wygrywa.
