// SDL's resources as values that free themselves, and its failures as exceptions.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace hangtime {

struct SdlDeleter {
  void operator()(SDL_Window* it) const { SDL_DestroyWindow(it); }
  void operator()(SDL_Renderer* it) const { SDL_DestroyRenderer(it); }
  void operator()(SDL_Texture* it) const { SDL_DestroyTexture(it); }
  void operator()(SDL_Surface* it) const { SDL_FreeSurface(it); }
  void operator()(SDL_GameController* it) const { SDL_GameControllerClose(it); }
  void operator()(SDL_RWops* it) const { SDL_FreeRW(it); }
  void operator()(char* it) const { SDL_free(it); }
};

template <class Resource> using Owned = std::unique_ptr<Resource, SdlDeleter>;

/// Takes what an SDL function made, or throws "cannot `doing`" with SDL's reason.
template <class Resource> Owned<Resource> own(Resource* made, const std::string& doing) {
  if (made == nullptr) throw std::runtime_error("cannot " + doing + ": " + SDL_GetError());
  return Owned<Resource>{made};
}

/// Keeps one of SDL's subsystems running, if it starts.
class Subsystem {
public:
  explicit Subsystem(Uint32 flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
  ~Subsystem() { SDL_QuitSubSystem(flag_); }
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  [[nodiscard]] bool started() const { return flag_ != 0; }

private:
  Uint32 flag_;
};

} // namespace hangtime
