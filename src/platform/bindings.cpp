#include "platform/bindings.hpp"

#include <algorithm>

namespace hangtime {
namespace {

template <class Input> bool rebind(BindingTable<Input>& table, Action action, Input input) {
  for (const Action fixed : {Action::pause, Action::panel, Action::preset, Action::full_screen}) {
    const auto& inputs = table[static_cast<std::size_t>(fixed)];
    if (std::find(inputs.begin(), inputs.end(), input) != inputs.end()) return false;
  }
  std::vector<Input>& own = table[static_cast<std::size_t>(action)];
  if (const auto known = std::find(own.begin(), own.end(), input); known != own.end()) {
    std::iter_swap(own.begin(), known);
    return true;
  }
  for (std::size_t other = 0; other < rebindable_action_count; ++other) {
    std::vector<Input>& theirs = table[other];
    const bool was_first = !theirs.empty() && theirs.front() == input;
    std::erase(theirs, input);
    if (was_first && (theirs.empty() || is_discouraged(theirs.front())) && !own.empty())
      theirs.insert(theirs.begin(), own.front());
  }
  own.resize(std::max<std::size_t>(own.size(), 1));
  own.front() = input;
  return true;
}

} // namespace

Bindings::Bindings()
    : keys{{{SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
            {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
            {SDL_SCANCODE_UP, SDL_SCANCODE_W},
            {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
            {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z, SDL_SCANCODE_C},
            {SDL_SCANCODE_X, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
            {SDL_SCANCODE_V, SDL_SCANCODE_Q},
            {SDL_SCANCODE_R},
            {SDL_SCANCODE_E},
            {SDL_SCANCODE_ESCAPE},
            {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER},
            {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE},
            {SDL_SCANCODE_F1, SDL_SCANCODE_T},
            {SDL_SCANCODE_P},
            {SDL_SCANCODE_F11}}},
      buttons{{{SDL_CONTROLLER_BUTTON_DPAD_LEFT},
               {SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
               {SDL_CONTROLLER_BUTTON_DPAD_UP},
               {SDL_CONTROLLER_BUTTON_DPAD_DOWN},
               {SDL_CONTROLLER_BUTTON_A},
               {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
               {SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
               {SDL_CONTROLLER_BUTTON_BACK},
               {SDL_CONTROLLER_BUTTON_Y},
               {SDL_CONTROLLER_BUTTON_START},
               {SDL_CONTROLLER_BUTTON_A},
               {SDL_CONTROLLER_BUTTON_B}}} {}

bool Bindings::bind(Action action, SDL_Scancode key) {
  return *SDL_GetScancodeName(key) != '\0' && rebind(keys, action, key);
}
bool Bindings::bind(Action action, SDL_GameControllerButton button) { return rebind(buttons, action, button); }

std::string layout_key_name(SDL_Scancode key) {
  switch (key) {
  case SDL_SCANCODE_LEFT: return "←";
  case SDL_SCANCODE_RIGHT: return "→";
  case SDL_SCANCODE_UP: return "↑";
  case SDL_SCANCODE_DOWN: return "↓";
  case SDL_SCANCODE_ESCAPE: return "Esc";
  case SDL_SCANCODE_RETURN: return "Enter";
  case SDL_SCANCODE_LSHIFT: return "Shift";
  default: break;
  }
  // The font has Latin letters only, and other keyboards print those on the keys as well.
  const SDL_Keycode symbol = SDL_GetKeyFromScancode(key);
  constexpr SDL_Keycode end_of_latin = 0x180;
  return symbol > 0 && symbol < end_of_latin ? SDL_GetKeyName(symbol) : SDL_GetScancodeName(key);
}

PadKind kind_of(SDL_GameControllerType type, Uint16 vendor) {
  constexpr Uint16 sony = 0x054C;
  constexpr Uint16 nintendo = 0x057E;
  switch (type) {
  case SDL_CONTROLLER_TYPE_XBOXONE: return PadKind::xbox;
  case SDL_CONTROLLER_TYPE_PS3: return PadKind::playstation_3;
  case SDL_CONTROLLER_TYPE_PS4: return PadKind::playstation_4;
  case SDL_CONTROLLER_TYPE_PS5: return PadKind::playstation_5;
  case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadKind::nintendo;
  default: return vendor == sony ? PadKind::playstation_4 : vendor == nintendo ? PadKind::nintendo : PadKind::xbox_360;
  }
}

std::string button_name(SDL_GameControllerButton button, PadKind pad) {
  // In the order of SDL's buttons. SDL reports a Nintendo pad's four by their labels, not by their places.
  constexpr auto names = std::to_array<std::array<std::string_view, 11>>({
      {"A", "B", "X", "Y", "Back", "Guide", "Start", "Left stick", "Right stick", "LB", "RB"},
      {"A", "B", "X", "Y", "View", "Xbox", "Menu", "Left stick", "Right stick", "LB", "RB"},
      {"Cross", "Circle", "Square", "Triangle", "Select", "PS", "Start", "L3", "R3", "L1", "R1"},
      {"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"},
      {"Cross", "Circle", "Square", "Triangle", "Create", "PS", "Options", "L3", "R3", "L1", "R1"},
      {"A", "B", "X", "Y", "Minus", "Home", "Plus", "Left stick", "Right stick", "L", "R"},
  });
  constexpr auto arrows = std::to_array<std::string_view>({"↑", "↓", "←", "→"});
  const auto& own = names[pad == PadKind::touch ? 0 : static_cast<std::size_t>(pad)];
  const auto index = static_cast<std::size_t>(button);
  if (index < own.size()) return std::string(own[index]);
  return index < own.size() + arrows.size() ? std::string(arrows[index - own.size()])
                                            : "Button " + std::to_string(index);
}

} // namespace hangtime
