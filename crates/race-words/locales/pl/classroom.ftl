## The room of a class, in a browser

class-door-closed = Drzwi są zamknięte. Poproś nauczyciela o wpuszczenie.
class-paused = Gra jest wstrzymana.
class-no-answer-given = Wybierz albo wpisz odpowiedź.
class-name-length = Podaj imię o długości od 1 do { $limit } liter.
class-name-taken = Ktoś ma już takie imię. Dodaj pierwszą literę nazwiska.
class-welcome-back = Witaj ponownie, { $name } z drużyny { $team }!
class-team-has-device = Ta drużyna ma już swoje urządzenie. Aby je zmienić, poproś nauczyciela o usunięcie starego.
class-unsaved = Nie udało się jeszcze zapisać odpowiedzi.
class-reopened = Pytanie jest znów otwarte.
class-none-went-badly = Żadne pytanie nie poszło źle, więc nie ma czego ćwiczyć.
class-offered-names = Kometa, Żołądź, Kamyk, Klon, Iskra, Wietrzyk, Mango, Piksel, Tęcza, Meteor, Koniczynka, Piernik, Koral, Echo, Piórko, Galaktyka, Orzeszek, Kiwi, Latarnia, Bursztyn, Zorza, Orbita, Malina, Puzzel, Fala, Saturn, Grom, Tulipan, Fiołek, Gofr, Wierzba, Zygzak

## The host's page

page-teams = Drużyny
page-team = Drużyna
page-add-team = Dodaj drużynę
page-class = Klasa
page-arriving = Witajcie na starcie!
page-no-devices = Każda drużyna pokazuje odpowiedź, a nauczyciel ją zaznacza.
page-close-door = Zamknij drzwi
page-door-is-closed = Drzwi są zamknięte.
page-time-limit = Sekundy na pytanie
page-no-limit = Bez limitu
page-shared-device = Wspólne urządzenie
page-absent = poza grą
page-rename = Zmień imię
page-send-out = Usuń
page-send-out-and-erase = Usuń razem z odpowiedziami
page-first-question = Pierwsze pytanie
page-next-question = Następne pytanie
page-question = Pytanie { $name }
page-answered = Odpowiedzi: { $name }
page-type-it = Wpisz odpowiedź.
page-what-was-typed = Wpisane odpowiedzi (dotknij, aby zmienić ocenę)
page-judge-teams = Oceń drużyny
page-pause = Pauza
page-paused = Pauza
page-throw-out = Odrzuć to pytanie
page-finish-now = Zakończ teraz

## A pupil's page

page-first-name = Imię
page-offer-name = Wylosuj mi imię
page-that-is-me = To ja
page-not-me = To nie ja
page-add-initial = Dodaj pierwszą literę swojego nazwiska.
page-share-device = Mamy jedno urządzenie na drużynę
page-your-team = Twoja drużyna: { $name }
page-send = Wyślij
page-sending = Wysyłam…
page-sent = Wysłano! Możesz to zmienić.
page-sent-typed = Wysłano: { $name }
page-you-were-right = Dobrze!
page-you-were-wrong = Nie tym razem
page-look-up = Spójrz na duży ekran
page-team-score = Twoja drużyna:
page-team-place = Miejsce drużyny:

## Results on the page

page-results = Wyniki
page-results-of = Wyniki: { $name }
page-past-games = Poprzednie gry i wyniki
page-no-past-games = Nie było jeszcze żadnej gry.
page-no-results = Nie ma jeszcze żadnych odpowiedzi.
page-hardest = Pytania, od najtrudniejszego
page-answer = Odpowiedź
page-mistake = Najczęstszy błąd
page-pupils = Uczniowie
page-show-pupils = Odpowiedzi uczniów (nie na rzutnik)
page-practise = Przećwicz to, co poszło źle
page-delete = Usuń grę
page-delete-warning = Gra zostanie usunięta na zawsze, razem z imionami i odpowiedziami uczniów. Jej plansza zostaje.
page-keep = Zostaw
