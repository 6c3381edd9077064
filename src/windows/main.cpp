// hangtime.exe. It is a windowed program, so that a double click opens no console.
#include "cli/command_line.hpp"
#include "formats/paths.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace {

bool leads_somewhere(std::FILE* stream) {
  if (_fileno(stream) < 0) return false;
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(performance-no-int-to-ptr)
  return GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

/// Joins the terminal that the program was started from, if any, for as long as it lives.
class Terminal {
public:
  Terminal() : is_there_(AttachConsole(ATTACH_PARENT_PROCESS) != 0), code_page_(GetConsoleOutputCP()) {
    shows_errors_ = is_there_ || leads_somewhere(stderr);
    SetConsoleOutputCP(CP_UTF8);
    connect(stdin, "CONIN$", "r");
    connect(stdout, "CONOUT$", "w");
    connect(stderr, "CONOUT$", "w");
    std::setvbuf(stderr, nullptr, _IONBF, 0);
  }
  ~Terminal() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  [[nodiscard]] bool shows_errors() const { return shows_errors_; }

private:
  void connect(std::FILE* stream, const char* device, const char* mode) const {
    if (!leads_somewhere(stream) && std::freopen(is_there_ ? device : "NUL", mode, stream) == nullptr) return;
    // The same bytes as on any other system. Only typed input is text, so that Ctrl+Z can end it.
    if (stream != stdin || _isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
  }

  bool is_there_;
  bool shows_errors_ = false;
  UINT code_page_;
};

} // namespace

int wmain(int count, wchar_t** arguments) {
  const Terminal terminal;
  SDL_SetMainReady();
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) words.push_back(hangtime::utf8_of(arguments[index]));
  return hangtime::run_command_line(std::move(words), [&](const std::string& failure) {
    if (!terminal.shows_errors()) SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hangtime", failure.c_str(), nullptr);
  });
}
