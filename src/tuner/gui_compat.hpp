// Everything that differs between the versions of Dear ImGui, from 1.86 on.
#pragma once

#include "platform/sdl.hpp"

#include <imgui.h>

#include <deque>

static_assert(IMGUI_VERSION_NUM >= 18600,
              "the panel needs Dear ImGui 1.86 or newer; -DHANGTIME_PANEL=OFF leaves it out");

namespace hangtime::gui_compat {

#if IMGUI_VERSION_NUM >= 19090
inline constexpr int selected_tab = ImGuiCol_TabSelected;
#else
inline constexpr int selected_tab = ImGuiCol_TabActive;
#endif

/// Call once, for a new context.
void set_up();
void set_modifiers(bool control, bool shift);
void set_key(int key, bool down);
void set_mouse_position(float x, float y);
void set_mouse_button(int button, bool down);
void turn_wheel(float by);
/// Call after the style is set.
void set_font_scale(float scale);

/// The pictures that ImGui keeps its glyphs in.
class Textures {
public:
  /// Call between `ImGui::Render` and drawing. `lost` makes them all anew.
  void update(SDL_Renderer* renderer, bool lost);
  [[nodiscard]] SDL_Texture* of(const ImDrawCmd& command) const;

private:
  std::deque<Owned<SDL_Texture>> textures_;
};

} // namespace hangtime::gui_compat
