// hangtime.com. A terminal does not wait for a windowed program, so this runs hangtime.exe and waits in its place.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
  static std::array<wchar_t, 32768> program{};
  const DWORD length = GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size()));
  std::wmemcpy(program.data() + length - 3, L"exe", 3);

  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION game{};
  if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &game) ==
      0) {
    std::fputs("hangtime: cannot start hangtime.exe, which belongs beside this program\n", stderr);
    return 1;
  }
  // The game hears Ctrl+C too, and is given the time to save.
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(game.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(game.hProcess, &status);
  return static_cast<int>(status);
}
