// The second `main`, and all that the page's scripts may ask of the game. page/game.d.ts describes each function.
#include "cli/commands.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "web/browser.hpp"
#include "web/link.hpp"
#include "web/page.hpp"
#include "web/slices.hpp"

#include <emscripten.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include <cstdlib>

namespace hangtime::web {
namespace {

using emscripten::val;

constexpr const char* data_folder_name = "/game";
/// A frame may have to wait for one slice to end.
constexpr double milliseconds_a_slice = 4;

std::optional<Page> page;

/// Gives why it failed, or nothing.
template <class Act> std::string attempt(Act act) {
  try {
    act();
    return "";
  } catch (const FileError& error) {
    return error.what();
  } catch (const std::bad_alloc&) {
    return "the browser has no memory left for it";
  } catch (const std::exception& error) {
    return printable(error.what());
  }
}

/// Keeps one slice queued for as long as there is work. The browser puts its frames in between.
void queue_slice() {
  static bool is_queued = false;
  if (is_queued || !any_worker_is_busy()) return;
  is_queued = true;
  emscripten_set_immediate(
      [](void*) {
        run_workers(milliseconds_a_slice);
        is_queued = false;
        queue_slice();
      },
      nullptr);
}

void frame() {
  static double last = emscripten_get_now();
  const double now = emscripten_get_now();
  const double seconds = (now - std::exchange(last, now)) / 1000;
  if (!page || host().call<bool>("isCovered")) return;
  if (const std::string failure = attempt([&] { page->frame(seconds); }); !failure.empty()) {
    emscripten_pause_main_loop();
    host().call<void>("fail", failure);
  }
  queue_slice();
}

LiveFiles& files() { return page->game().gameplay().files(); }

std::string launch(const val& words) {
  return attempt([&] {
    if (!page) page.emplace();
    page->launch(emscripten::vecFromJSArray<std::string>(words));
  });
}

std::string open(const std::string& file) {
  return attempt([&] { page->open(path_from(file)); });
}

std::string new_level(const std::string& file) {
  return attempt([&] { write_starter_level(path_from(file)); });
}

val status() {
  val facts = val::object();
  const Playthrough& playthrough = page->game().gameplay().playthrough();
  facts.set("level", utf8_of(std::filesystem::absolute(files().path_of(Layer::level))));
  facts.set("physics", utf8_of(std::filesystem::absolute(files().path_of(Layer::file))));
  facts.set("unsaved", files().level() != files().saved_level() || !files().layers()[Layer::panel].empty());
  facts.set("playing", page->game().screens().current() == Screen::playing);
  facts.set("panel", page->game().panel_is_open());
  facts.set("x", playthrough.state().player.position.x);
  facts.set("y", playthrough.state().player.position.y);
  return facts;
}

val link(bool level_is_as_shipped) {
  const Link made = link_to(page->game().gameplay(), Catalogue{data_folder_name}, level_is_as_shipped);
  val options = val::array();
  for (const auto& [name, value] : made.options) options.call<void>("push", val::array(std::vector{name, value}));
  val result = val::object();
  result.set("options", options);
  result.set("levelText", made.level_text);
  return result;
}

val describe_key(const std::string& name) {
  const Tunable* key = find_tunable(name);
  if (key == nullptr) return val::null();
  val choices = val::array();
  for (const std::string_view choice : key->choices()) choices.call<void>("push", std::string{choice});
  if (key->unit == Unit::on_off) choices = val::array(std::vector<std::string>{"off", "on"});
  val facts = val::object();
  facts.set("value", files().layers().value(*key));
  facts.set("least", key->least);
  facts.set("most", key->most);
  facts.set("whole", key->is_whole());
  facts.set("choices", choices);
  facts.set("unit", std::string{unit_symbol(key->unit)});
  facts.set("help", std::string{key->help});
  return facts;
}

void set_key(const std::string& name, double value) {
  const Tunable* key = find_tunable(name);
  if (key == nullptr || !std::isfinite(value)) return;
  Settings sliders = files().layers()[Layer::panel];
  sliders[key] = std::clamp(key->is_whole() ? std::round(value) : value, key->least, key->most);
  files().set_panel(std::move(sliders));
}

/// The touch buttons are a pad, so the game's prompts name them and its menus take them.
void press(const std::string& button, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
  event.cbutton.which = -1;
  event.cbutton.button = SDL_GameControllerGetButtonFromString(button.c_str());
  SDL_PushEvent(&event);
}

void open_panel() { page->game().open_panel(); }
void open_editor() { page->game().open_editor(); }
void hide_hints() { page->context().shows_hints = false; }
void load_sounds() { page->context().audio.load_missing(); }
void note_full_screen(bool on) { page->context().saves.preferences.full_screen = on; }
std::string recording() { return page->recorder().text(); }

EMSCRIPTEN_BINDINGS(hangtime) {
  using emscripten::function;
  function("launch", launch);
  function("open", open);
  function("newLevel", new_level);
  function("status", status);
  function("link", link);
  function("describeKey", describe_key);
  function("setKey", set_key);
  function("press", press);
  function("openPanel", open_panel);
  function("openEditor", open_editor);
  function("hideHints", hide_hints);
  function("loadSounds", load_sounds);
  function("noteFullScreen", note_full_screen);
  function("recording", recording);
}

} // namespace
} // namespace hangtime::web

int main() {
  setenv("HANGTIME_DATA", hangtime::web::data_folder_name, 1);
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  emscripten_set_main_loop(hangtime::web::frame, 0, 0);
}
