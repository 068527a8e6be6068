## Rounds

rule-rounds = W każdej rundzie wszystkie drużyny odpowiadają na to samo pytanie, a potem ruszają wszystkie pionki.
rule-rounds-walk = Drużyna idzie o cały rzut, gdy wszyscy odpowiedzą dobrze, o pół rzutu, gdy połowa, a stoi, gdy nikt.
rule-rounds-end = Z drużyn, które dotrą do METY w tej samej rundzie, wygrywa ta z większym odsetkiem dobrych odpowiedzi.
event-asked = Pytanie do wszystkich: { $question }
event-thrown-out = Pytanie zostaje odrzucone i nikomu się nie liczy.
event-shortened = { $steps ->
        [0] To mniej niż krok, więc zostaje na później.
        [one] To daje 1 krok.
        [few] To daje { $steps } kroki.
       *[many] To daje { $steps } kroków.
    }
event-finished = Koniec czasu: o miejscach decyduje to, gdzie stoją pionki.
event-tied = Pierwsze miejsce zajmują wspólnie: { $names }!
score-absent = { $name }: nikt nie odpowiadał.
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
