// The second `main`, and all that the page's scripts may ask of the game. page/game.d.ts describes each function.
#include "cli/commands.hpp"
#include "formats/physics_file.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "game/file_kind.hpp"
#include "game/level_search.hpp"
#include "game/new_files.hpp"
#include "hangtime/step.hpp"
#include "web/browser.hpp"
#include "web/page.hpp"
#include "web/played.hpp"
#include "web/profile_files.hpp"
#include "web/slices.hpp"

#include <SDL_mixer.h>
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

Gameplay& gameplay() { return page->game().gameplay(); }
LiveFiles& files() { return gameplay().files(); }
std::string whole_path(const std::filesystem::path& path) {
  return utf8_of(std::filesystem::absolute(path).lexically_normal());
}

std::string launch(const val& words, const val& link) {
  return attempt([&] {
    if (!page) page.emplace(host()["inGuide"].as<bool>());
    page->launch(
        emscripten::vecFromJSArray<std::string>(words),
        {.level_physics = path_from(link["levelPhysics"].isString() ? link["levelPhysics"].as<std::string>() : ""),
         .level_wins = link["levelWins"].isTrue()});
    page->game().unsaved_work().add([] {
      std::vector<Unsaved> work;
      for (std::string& line : emscripten::vecFromJSArray<std::string>(host().call<val>("unsaved")))
        work.push_back({.description = std::move(line)});
      return work;
    });
  });
}

std::string open(const std::string& file) {
  return attempt([&] { page->open(path_from(file)); });
}

std::string new_level(const std::string& file) {
  return attempt([&] { write_starter_level(path_from(file)); });
}

std::string export_project(const val& words) {
  return attempt([&] {
    Arguments arguments{emscripten::vecFromJSArray<std::string>(words)};
    export_command(arguments);
  });
}

val ticks_after(double time) {
  const Playthrough& playthrough = gameplay().playthrough();
  if (playthrough.history()[playthrough.cursor()].state.time < time) time = -1; // The level has started again.
  val ticks = val::array();
  for (std::size_t index = playthrough.cursor() + 1; index-- > 0;) {
    const Moment& moment = playthrough.history()[index];
    const State& state = moment.state;
    if (state.time <= time) break;
    val tick = val::object();
    tick.set("time", state.time);
    tick.set("x", state.player.position.x);
    tick.set("y", state.player.position.y);
    tick.set("vx", state.player.whole_velocity().x);
    tick.set("vy", state.player.velocity.y);
    tick.set("grounded", state.player.grounded);
    tick.set("steering", (state.held.has(Button::right) ? 1 : 0) - (state.held.has(Button::left) ? 1 : 0));
    tick.set("isFirst", moment.after_cut || index == 0);
    ticks.call<void>("unshift", tick);
    if (moment.after_cut) break;
  }
  return ticks;
}

val status() {
  const Playthrough& playthrough = gameplay().playthrough();
  const Physics& physics = playthrough.physics();
  const bool has_strokes = files().level() != files().saved_level();
  const SDL_Rect level = gameplay().presenter().draw_context().view.area;
  const SDL_Rect screen = page->context().canvas.area();
  val facts = val::object();
  facts.set("level", whole_path(files().path_of(Layer::level)));
  facts.set("physics", whole_path(files().path_of(Layer::file)));
  facts.set("preset", files().preset());
  facts.set("hasStrokes", has_strokes);
  facts.set("differsFromFiles", has_strokes || files().layers().tuning() != files().layers().tuning(Layer::file));
  facts.set("playing", page->game().screens().current() == Screen::playing);
  facts.set("panel", page->game().panel_is_open());
  facts.set("typing", SDL_IsTextInputActive() == SDL_TRUE);
  facts.set("hasDash", has_ability(physics, playthrough.state(), Ability::dash));
  facts.set("hasRun", physics.top_speed() > physics.tuning().run_max_speed);
  facts.set("controls", page->context().prompts().controls_line(true, true, true));
  facts.set("levelWidth", 1.0 * level.w / screen.w);
  facts.set("levelHeight", 1.0 * level.h / screen.h);
  facts.set("x", playthrough.state().player.position.x);
  facts.set("y", playthrough.state().player.position.y);
  return facts;
}

val menu_items() {
  val items = val::array();
  for (const MenuItem& item : page->game().screens().menu().items)
    items.call<void>("push", val::array(std::vector{item.label, item.value}));
  return items;
}

/// In the page's pixels, from the canvas's corner.
val box_of(const SDL_Rect& in_art_pixels) {
  int window_width = 0;
  SDL_GetWindowSize(page->context().window.handle(), &window_width, nullptr);
  const double scale = 1.0 * window_width * page->context().canvas.zoom() / page->context().canvas.area().w;
  val box = val::object();
  box.set("x", in_art_pixels.x * scale);
  box.set("y", in_art_pixels.y * scale);
  box.set("width", in_art_pixels.w * scale);
  box.set("height", in_art_pixels.h * scale);
  return box;
}

val menu_targets() {
  const Screens& screens = page->game().screens();
  val boxes = val::array();
  for (std::size_t item = 0; item < screens.menu().items.size(); ++item)
    boxes.call<void>("push", box_of(screens.target_of(item)));
  return boxes;
}

val dials() {
  const DialConsole& console = gameplay().presenter().console();
  const std::vector<Dial>& all = gameplay().dial_room().dials().list;
  val list = val::array();
  for (std::size_t index = 0; index < all.size(); ++index) {
    val dial = val::object();
    dial.set("key", std::string{all[index].key->key});
    dial.set("label", all[index].label);
    dial.set("notches", val::array(console.stops_of(index)));
    dial.set("notch", console.notch_of(index));
    dial.set("isTurned", gameplay().playthrough().dials().key == all[index].key);
    dial.set("target", box_of(console.cell_of(index)));
    list.call<void>("push", dial);
  }
  return list;
}

void turn_dial(std::size_t dial, int notch) {
  DialRoom& room = gameplay().dial_room();
  if (dial >= room.dials().list.size()) return;
  room.choose(dial);
  room.turn_to(notch);
}

val notices() {
  val texts = val::array();
  for (const Notices::Note& note : page->context().notices.notes()) texts.call<void>("push", note.text);
  return texts;
}

val options() {
  val list = val::array();
  const auto add = [&](const std::string& name, const std::string& value) {
    list.call<void>("push", val::array(std::vector{name, value}));
  };
  const LevelChoice& choice = files().level_choice();
  add("level", whole_path(files().path_of(Layer::level)));
  if (!choice.name.empty()) add("level", choice.name);
  if (choice.whole_world) add("world", "");
  if (choice.start) add("start", std::to_string(choice.start->column) + "," + std::to_string(choice.start->row));
  if (!files().game().is_shipped()) add("game", whole_path(files().game().file().path.parent_path()));
  add("physics", whole_path(files().path_of(Layer::file)));
  if (!files().preset().empty()) add("preset", files().preset());
  for (const auto& [key, value] : files().layers()[Layer::command_line])
    add("set", std::string{key->key} + "=" + value_text(*key, value));
  return list;
}

val unsaved() {
  val lines = val::array();
  for (const Unsaved& work : page->game().unsaved_work().list()) lines.call<void>("push", work.description);
  return lines;
}

Source shipped_physics() { return Source::read(Catalogue{data_folder_name}.physics_file()); }
std::string physics_as_played() { return played_physics(gameplay(), shipped_physics()); }
std::string level_as_played(bool with_every_key) {
  return played_level(gameplay(), with_every_key ? std::nullopt : std::optional{shipped_physics()});
}

val link() {
  const Link made = link_to(gameplay());
  val texts = val::object();
  texts.set("physics", made.physics);
  texts.set("levelPhysics", made.level_physics);
  texts.set("level", made.level);
  return texts;
}

val files_used(const std::string& map) {
  val paths = val::array();
  // Only some maps are worlds, and a map that cannot be read uses nothing.
  for (const bool whole_world : {false, true}) {
    attempt([&] {
      const SharedLevel level = open_level(Source::read(path_from(map)), {.whole_world = whole_world});
      for (const std::filesystem::path& path : level->files_used) paths.call<void>("push", whole_path(path));
    });
  }
  return paths;
}

std::string kind_of_file(const std::string& file) {
  std::string kind;
  attempt([&] {
    const std::filesystem::path path = path_from(file);
    if (is_game(path)) {
      // The folder of one map is that map's.
      const bool is_bare = std::filesystem::is_directory(path) && !std::filesystem::exists(path / game_file_name);
      if (!is_bare || levels_in(path).size() > 1) kind = "game";
      return;
    }
    const Source source = Source::read(path);
    if (profile_kind_of(source) != ProfileKind::none) {
      kind = "profile";
    } else if (kind_of(source) != FileKind::physics) {
      kind = "playable";
    } else if (!read_physics(source).settings.empty()) {
      kind = "physics";
    }
  });
  return kind;
}

void take_progress(const std::string& file) {
  attempt([&] { merge_progress(page->context(), Source::read(path_from(file))); });
  page->refresh_menu();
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
  facts.set("hasEffect", key->unmet_need(files().layers().tuning()).empty());
  return facts;
}

void set_key(const std::string& name, double value) {
  const Tunable* key = find_tunable(name);
  if (key == nullptr || !std::isfinite(value)) return;
  Settings sliders = files().layers()[Layer::panel];
  sliders[key] = std::clamp(key->is_whole() ? std::round(value) : value, key->least, key->most);
  files().set_panel(std::move(sliders));
}

void touch(const std::string& name, bool down) {
  const auto action = std::find(action_names.begin(), action_names.end(), name);
  if (action == action_names.end()) return;
  SDL_Event event = touch_button_event(static_cast<Action>(action - action_names.begin()), down);
  SDL_PushEvent(&event);
}

void tap_key(const std::string& name, bool with_control) {
  SDL_Event event{.type = SDL_KEYDOWN};
  event.key.keysym = {.scancode = SDL_GetScancodeFromName(name.c_str()), .sym = SDL_GetKeyFromName(name.c_str())};
  event.key.keysym.mod = with_control ? KMOD_LCTRL : KMOD_NONE;
  SDL_PushEvent(&event);
  event.type = SDL_KEYUP;
  event.key.keysym.mod = KMOD_NONE;
  SDL_PushEvent(&event);
}

void pause_game() {
  if (page->game().screens().current() == Screen::playing) page->game().screens().show(Screen::pause);
  page->refresh_menu();
}

void open_panel() {
  page->stop_watching();
  page->game().open_panel();
}

void note_full_screen(bool on) {
  if (std::exchange(page->context().saves.preferences.full_screen, on) != on) page->refresh_menu();
}

void open_editor() { page->game().open_editor(); }
void refresh_menu() { page->refresh_menu(); }
void drop_preset() { files().choose_preset(""); }
bool save_all() { return page->game().unsaved_work().save_all(); }
void write_rescue_copy() { page->game().write_rescue_copy(); }
void load_sounds() { page->context().audio.load_missing(); }
std::string recording() { return page->recorder().text(); }
std::string clipboard() { return Owned<char>{SDL_GetClipboardText()}.get(); }
void set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

EMSCRIPTEN_BINDINGS(hangtime) {
  using emscripten::function;
  function("launch", launch);
  function("open", open);
  function("newLevel", new_level);
  function("exportProject", export_project);
  function("ticksAfter", ticks_after);
  function("status", status);
  function("menuItems", menu_items);
  function("menuTargets", menu_targets);
  function("dials", dials);
  function("turnDial", turn_dial);
  function("notices", notices);
  function("options", options);
  function("unsaved", unsaved);
  function("saveAll", save_all);
  function("writeRescueCopy", write_rescue_copy);
  function("playedPhysics", physics_as_played);
  function("playedLevel", level_as_played);
  function("link", link);
  function("filesUsed", files_used);
  function("kindOf", kind_of_file);
  function("mergeProgress", take_progress);
  function("describeKey", describe_key);
  function("setKey", set_key);
  function("dropPreset", drop_preset);
  function("touch", touch);
  function("tapKey", tap_key);
  function("clipboard", clipboard);
  function("setClipboard", set_clipboard);
  function("pause", pause_game);
  function("refreshMenu", refresh_menu);
  function("redraw", ask_for_redraw);
  function("openPanel", open_panel);
  function("openEditor", open_editor);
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
  // Sound is mixed between frames, so it must last for longer than one. The game shares a mixer that is open already.
  Mix_OpenAudio(44'100, AUDIO_S16SYS, 2, 2048);
  emscripten_set_main_loop(hangtime::web::frame, 0, 0);
}
