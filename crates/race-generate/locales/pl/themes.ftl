# Nazwy nowych plansz oraz etykiety i historyjki ich pól.

theme-tower = Wężowa wieża
field-ladder = Drabina
    .story = Wspinasz się szczebel po szczeblu.
field-snake = Wąż
    .story = Zjeżdżasz aż na koniec ogona.

theme-mountain = Na szczyt
field-lift = Wyciąg
    .story = Nadjeżdża wolne krzesełko. Wskakuj!
field-rope = Lina
    .story = Ktoś zostawił ją tu dla ciebie.
field-path = Ścieżka
    .story = Kozica pokazuje ci skrót.
field-spring = Źródło
    .story = Łyk zimnej wody i nogi jak nowe.
field-scree = Piarg
    .story = Kamienie uciekają ci spod butów.
field-gully = Żleb
    .story = Szybka droga, tylko że w dół.
field-ice = Lód
    .story = Krok w górę i kilka w dół.
field-fog = Mgła
    .story = Nie widać nawet czubka nosa.

theme-river = Z biegiem rzeki
field-canal = Kanał
    .story = Omijasz całe zakole rzeki.
field-current = Nurt
    .story = Rzeka wiosłuje za ciebie.
field-breeze = Wiatr
    .story = Stawiasz żagiel z koszuli.
field-eddy = Wir
    .story = Kręci tobą i wyrzuca nie w tę stronę.
field-reeds = Trzciny
    .story = Stąd wypływa się tylko tyłem.
field-lock = Śluza
    .story = Śluzowy poszedł na obiad.

theme-wood = Zaczarowany las
field-owl = Sowa
    .story = Zna tajemne przejście wśród drzew.
field-deer = Jeleń
    .story = Trzymaj się mocno poroża!
field-berries = Jagody
    .story = Słodka garść dodaje ci sił.
field-fairy = Wróżka
    .story = Macha różdżką z zamkniętymi oczami.
field-wolf = Wilk
    .story = Słyszysz wycie i uciekasz.
field-witch = Wiedźma
    .story = Jej miotła zmiata cię ze ścieżki.
field-thorns = Ciernie
    .story = Twoja czapka została na krzaku.
field-bog = Bagno
    .story = Nie chce oddać ci buta.

theme-stars = Wyścig do gwiazd
field-portal = Portal
    .story = Jedno mrugnięcie i gwiazdy są już inne.
field-booster = Dopalacz
    .story = Znajdujesz wielki czerwony guzik.
field-comet = Kometa
    .story = Łapiesz ją za warkocz.
field-signal = Sygnał
    .story = Ktoś z daleka ma dla ciebie wiadomość.
field-vortex = Wir
    .story = Przestrzeń zagina się nie w tę stronę.
field-meteor = Meteor
    .story = Robisz unik w ostatniej chwili.
field-repair = Naprawa
    .story = Została jedna śrubka. Gdzie jej miejsce?

deck-questions = Pytanie
deck-tasks = Zadanie
