#include "game/context.hpp"

namespace hangtime {

Context::Context(Window& shown_in, const Catalogue& shipped, const std::filesystem::path& user_folder)
    : window(shown_in), catalogue(shipped), canvas(shown_in.renderer(), shown_in.begin_frame()),
      sprites(shipped.art_folder()), audio(shipped.sound_folder()), saves(user_folder, notices),
      controls(saves.preferences.bindings) {
  SDL_SetWindowIcon(window.handle(), load_picture(shipped.art_folder() / "icon.png").get());
  apply_preferences();
}

Actions Context::handle(const SDL_Event& event) {
  pads.handle(event);
  audio.handle(event);
  if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
    canvas.forget_textures();
    window.forget_texture();
  }
  const bool alt_enter = event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_RETURN &&
                         (event.key.keysym.mod & KMOD_ALT) != 0;
  const Actions pressed = alt_enter ? Actions{} : controls.handle(event);
  if (pressed.has(Action::full_screen) || (alt_enter && event.key.repeat == 0)) {
    saves.preferences.full_screen = !saves.preferences.full_screen;
    apply_preferences();
    saves.save_preferences();
  }
  return pressed;
}

void Context::begin_frame(double seconds) {
  canvas.begin_frame(window.begin_frame());
  if (hero) hero->poll(seconds);
}

void Context::apply_preferences() {
  const Preferences& preferences = saves.preferences;
  audio.set_volumes(preferences.sound_volume / 10.0, preferences.music_volume / 10.0);
  window.set_full_screen(preferences.full_screen);
}

SDL_Rect Context::in_art_pixels(const SDL_Rect& area) const {
  const int zoom = canvas.zoom();
  return {area.x / zoom, area.y / zoom, area.w / zoom, area.h / zoom};
}

SDL_Point Context::in_art_pixels(SDL_Point in_window) const {
  int width = 0;
  SDL_GetWindowSize(window.handle(), &width, nullptr);
  const int across = std::max(width, 1) * canvas.zoom();
  return {in_window.x * canvas.area().w / across, in_window.y * canvas.area().w / across};
}

} // namespace hangtime
