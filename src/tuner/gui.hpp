// The bridge between Dear ImGui and SDL's renderer, in the game's font and colours. ImGui's own
// bridge is not packaged everywhere.
#pragma once

#include "tuner/gui_compat.hpp"
#include "tuner/panel_layout.hpp"

#include <deque>
#include <optional>

namespace hangtime {

class Gui {
public:
  explicit Gui(Context& context);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Queues the event. ImGui looks once a frame, so a click inside one frame is spread over two.
  void handle(const SDL_Event& event);
  [[nodiscard]] bool has_queued_events() const { return !queue_.empty(); }
  void begin_frame(double seconds);
  static void end_frame() { ImGui::Render(); }
  void draw();

private:
  bool follow_finger(const SDL_Event& event);
  void take_events();
  [[nodiscard]] float density() const;

  Context& context_;
  std::string font_file_;
  ImGuiContext* imgui_;
  gui_compat::Textures textures_;
  int generation_ = -1;
  int styled_zoom_ = 0;
  std::deque<SDL_Event> queue_;
  /// A finger's press on the tabs, held back until it is known to be no swipe.
  std::optional<SDL_Event> touch_;
  bool is_swiping_ = false;
  /// Not yet scrolled by.
  int swiped_ = 0;
};

inline constexpr int gui_fixed_window = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                        ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus;

/// See `PanelLayout::is_for_fingers`.
bool gui_is_for_fingers();
/// Places the next window.
void gui_place(const SDL_Rect& area);
/// The part of a tab that scrolls, down to `below` above its bottom. For fingers it is only more of the tab.
void gui_begin_list(const char* name, float below = 0);
void gui_end_list();
/// A line of a list to choose from. With no width it has the list's.
bool gui_list_item(const char* label, bool is_chosen, float width = 0);

ImVec4 gui_colour(SDL_Color colour);
/// Wrapped at the window's edge, and never read as a format.
void gui_text(std::string_view text, SDL_Color colour = colours::cream);
/// Text that begins a row of widgets, level with theirs.
void gui_row_text(std::string_view text, SDL_Color colour = colours::cream);
bool gui_button(const char* label, bool enabled = true, const char* tip = nullptr);
/// One of a set of buttons, which wraps after `across` of them.
bool gui_choice(const std::string& label, bool is_chosen, std::size_t index, std::size_t across);
/// Goes on from the last widget, and ends at the window's right edge.
bool gui_button_at_right(const char* label, const char* tip);
void gui_tip(std::string_view text);
/// Writes across the last widget, and no further.
void gui_label_last_item(std::string_view text, Align align = Align::middle);

} // namespace hangtime
