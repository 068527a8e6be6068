## Guests and their browsers

page-old-browser = This browser is too old for the game. Update it, or use Safari 15.4, Chrome 100, Firefox 115 or anything newer.
page-host-reveals = The host will then show the answer.
page-only-watching = You are only watching.
page-seat-freed = Your seat has been freed, so now you are only watching.
page-do-not-wait = Do not wait
