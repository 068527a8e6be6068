// Runs its arguments as a child process. Built as explorer.exe, it stands in for a double click;
// under any other name, for a script.
#include <process.h>

int wmain(int count, wchar_t **arguments) {
    return count < 2 ? 2 : (int)_wspawnv(_P_WAIT, arguments[1], (const wchar_t **)arguments + 1);
}
