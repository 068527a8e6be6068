## Rounds

rule-rounds = W każdej rundzie wszystkie drużyny odpowiadają na to samo pytanie, a potem ruszają wszystkie pionki.
rule-rounds-walk = Drużyna idzie o cały rzut, gdy wszyscy odpowiedzą dobrze, o pół rzutu, gdy połowa, a stoi, gdy nikt.
rule-rounds-end = Runda, w której pionek dotrze do METY, jest ostatnia. Jeśli dotrze ich kilka, wygrywa drużyna, która najlepiej odpowiadała.
event-asked = Pytanie do wszystkich: { $question }
event-thrown-out = Pytanie zostaje odrzucone i nikomu się nie liczy.
event-shortened = { $steps ->
        [0] To mniej niż krok, więc zostaje na później.
        [one] To daje 1 krok.
        [few] To daje { $steps } kroki.
       *[many] To daje { $steps } kroków.
    }
event-finished = Koniec czasu: o miejscach decyduje to, gdzie stoją pionki.
event-finished-level = Koniec czasu. Prowadzące pionki stoją na tym samym polu, więc decyduje odsetek dobrych odpowiedzi.
event-tied = Pierwsze miejsce zajmują wspólnie: { $names }!
score-absent = { $name }: nikt nie odpowiadał.
score-right = { $name }: dobrze.
score-wrong = { $name }: źle.
score-some = { $name }: dobrze { $right } z { $of }.
wanted-round = Najpierw musi paść pytanie.
result-rounds = Gra trwała { $count ->
        [one] 1 rundę
        [few] { $count } rundy
       *[many] { $count } rund
    }.
problem-not-for-rounds = każda karta dla `rounds` musi mieć `ask` i nie może mieć `if_right` ani `if_wrong`; zobacz kartę { $card }
editor-rounds = Cała klasa
editor-about-rounds = Talia, z której pytania dostają wszystkie drużyny naraz. Każda idzie potem o taką część rzutu, jaką część odpowiedzi miała dobrze.
print-rule-rounds = Zaczynacie na STARCIE i idziecie za strzałkami. Nauczyciel czyta pytania, a każda drużyna pokazuje swoją odpowiedź.
print-rule-rounds-walk = Drużyna, która odpowie dobrze, idzie o cały rzut. Drużyna, która odpowie źle, stoi w miejscu.
print-to-read = Pytania do odczytania przez nauczyciela

## A round at one keyboard

round-number = Runda { $number }
round-everybody = Wszyscy
round-chosen = Wybrano: { $counts }
round-ask-next = Naciśnij Enter, aby zadać pytanie { $number }, albo wpisz `zakończ teraz`:
round-ask-letter = { $name }, wpisz literę odpowiedzi albo -, jeśli jej nie ma:
round-ask-reveal = Gdy wszyscy odpowiedzą, naciśnij Enter, aby zobaczyć odpowiedź:
round-ask-move = Naciśnij Enter, aby rzucić, albo wpisz numer drużyny, aby zmienić jej ocenę:
round-unclear = To tutaj nie pasuje. Wpisz `pomoc`, aby zobaczyć polecenia.
key-ask = pytanie
key-no-answer = brak
key-change-mark = zmień ocenę
key-throw-out = odrzuć
key-finish = zakończ

## Figures

figures-per-seat = liczb w { $option } jest { $given }; podaj jedną dla wszystkich albo tyle, ilu jest graczy: { $seats }
figures-right-each = Kolejni gracze odpowiadają dobrze na { $percents } pytań.
figures-rounds = Runda liczy się jako jedno pytanie i jeden rzut. Spośród drużyn, które dzielą pierwsze miejsce, losuje się jedną.
figures-rounds-simulated = Gra w rundach nie ma dokładnych wyników, bo o wygranej może zdecydować każda odpowiedź.
figures-unequal-simulated = Dokładne wyniki są tylko wtedy, gdy wszyscy odpowiadają równie dobrze.

## Results

results-title = Wyniki: { $board }
results-pupils = Uczniowie
results-teams = Drużyny
results-questions = Pytania
results-hardest = Pytania, od najtrudniejszego
results-pupil = Imię
results-team = Drużyna
results-place = Miejsce
results-field = Pole
results-number = Nr
results-question-number = Pyt. { $number }:
results-right = Dobrze
results-answers = Odpowiedzi
results-share = Odsetek dobrych
results-answer = Dobra odpowiedź
results-mistake = Najczęstszy błąd
results-mistake-count = Ile razy
results-mistake-is = Najczęstszy błąd: { $answer } (×{ $count })
results-of = { $right } z { $of }
results-key = Każde pytanie ma jeden znak, w kolejności numerów: ✓ dobrze, ✗ źle, ~ częściowo dobrze, · nie zadano. Same odpowiedzi zobaczysz, dodając `-o wyniki.xlsx`.
results-written = Zapisano { $file }.
results-hint = Kto jak odpowiadał, zobaczysz poleceniem: board-race results { $file }
results-no-questions = gra w pliku { $file } nie ma pytań, więc nie ma też wyników; jej stan narysuje `board-race show`
results-unknown-ending = nazwa { $file } się nie nadaje; wybierz taką, która kończy się na .xlsx, .csv albo .pdf
round-ask-verdict = { $name }: `dobrze` czy `źle`?
