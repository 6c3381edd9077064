// The menus that change the player's preferences. Each change is saved at once.
#include "game/screens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {

void Screens::preferences_changed() {
  context_.apply_preferences();
  context_.saves.save_preferences();
  rebuild();
}

MenuItem Screens::tenths_item(std::string label, int& value, int least, std::string hint) {
  const auto adjust = [this, &value, least](int by) {
    value = std::clamp(value + by, least, 10);
    preferences_changed();
  };
  return {std::move(label), {}, fmt::format("← {}% →", value * 10), adjust, std::move(hint)};
}

MenuItem Screens::switch_item(std::string label, bool& value, std::string hint) {
  const auto flip = [this, &value] {
    value = !value;
    preferences_changed();
  };
  return {std::move(label), flip, value ? "On" : "Off", [flip](int) { flip(); }, std::move(hint)};
}

Menu Screens::options_menu() {
  Preferences& preferences = context_.saves.preferences;
  const std::string apart = "An assist. Times set with it are kept apart.";
  return {.title = "Options",
          .items = {tenths_item("Sounds", preferences.sound_volume, 0),
                    tenths_item("Music", preferences.music_volume, 0),
                    switch_item("Full screen", preferences.full_screen,
                                context_.prompts().fill_in("{full_screen} does this at any time.")),
                    switch_item("Screen shake", preferences.shake),
                    switch_item("Ghost", preferences.ghost, "Race your best run."), link("Controls", Screen::controls),
                    tenths_item("Game speed", preferences.game_speed, 5, apart),
                    switch_item("Extra air jump", preferences.extra_air_jump, apart),
                    switch_item("No death", preferences.no_death, apart), link("Back", home_)},
          .back = [this] { show(home_); },
          .width = 240};
}

Menu Screens::controls_menu() {
  Bindings& bindings = context_.saves.preferences.bindings;
  Menu menu{.title = "Controls", .back = [this] { show(Screen::options); }, .width = 270};
  const PadKind pad = context_.pads.kind() == PadKind::touch ? PadKind::xbox_360 : context_.pads.kind();
  for (std::size_t index = 0; index < rebindable_action_count; ++index) {
    const auto action = static_cast<Action>(index);
    std::string label{action_names[index]};
    label.front() -= 'a' - 'A';
    const auto wait = [this, action] {
      rebinding_ = action;
      rebuild();
    };
    const bool waiting = rebinding_ == action;
    const std::string bound = Prompts{bindings}.name(action, 2) + "  ·  pad " + Prompts{bindings, pad}.name(action);
    menu.items.push_back(
        {label,
         wait,
         waiting ? "press a key or button" : bound,
         {},
         context_.prompts().fill_in(waiting ? "{pause} leaves it as it is." : "{confirm} changes it.")});
  }
  menu.items.push_back({"Use the defaults", [this, &bindings] {
                          bindings = {};
                          preferences_changed();
                        }});
  menu.items.push_back(link("Back", Screen::options));
  return menu;
}

bool Screens::capture(const SDL_Event& event) {
  // Touch buttons cannot be bound, so any of them leaves things as they are.
  if (rebinding_ && event.type == touch_button_down) {
    show(Screen::controls);
    return true;
  }
  const bool is_key = event.type == SDL_KEYDOWN && event.key.repeat == 0;
  if (!rebinding_ || (!is_key && event.type != SDL_CONTROLLERBUTTONDOWN))
    return rebinding_.has_value() && event.type == SDL_KEYDOWN;
  Bindings& bindings = context_.saves.preferences.bindings;
  const Action action = *rebinding_;
  rebinding_.reset();
  const bool bound = is_key ? bindings.bind(action, event.key.keysym.scancode)
                            : bindings.bind(action, static_cast<SDL_GameControllerButton>(event.cbutton.button));
  if (!bound && is_key && event.key.keysym.scancode != SDL_SCANCODE_ESCAPE)
    context_.notices.say("That key has a fixed use.", colours::yellow);
  preferences_changed();
  return true;
}

} // namespace hangtime
