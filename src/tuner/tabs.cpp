#include "tuner/tabs.hpp"

#include "tuner/gui.hpp"

#include <utility>

namespace hangtime {

Tabs::Tabs(Context& context, Gameplay& gameplay, Work& work, Timeline& timeline, DroppedLog& log)
    : gameplay_(gameplay), editor_(work.editor), watch_(gameplay), ranges_(gameplay, watch_),
      physics_tab_(context, gameplay, work.edits, ranges_, log), levels_tab_(watch_, gameplay, timeline),
      editor_tab_(work.editor, gameplay, context.notices, levels_tab_),
      map_tab_(gameplay, context.notices, watch_, ranges_, levels_tab_) {}

bool Tabs::follow_searches(double seconds) {
  watch_.set_explores(shows_route() && levels_tab_.shows_reach());
  const bool answers_changed = watch_.update(seconds);
  const bool range_changed = ranges_.update(showing_ == Tab::map ? map_tab_.key_to_mend() : physics_tab_.in_hand());
  return answers_changed || range_changed;
}

bool Tabs::lay_out(const SDL_Rect& area, float zoom) {
  gui_place(area);
  if (std::exchange(close_popups_, false)) ImGui::SetNextWindowFocus();
  ImGui::Begin("side", nullptr, gui_fixed_window);
  const ImVec2 corner = ImGui::GetCursorPos();
  ImGui::Dummy({});
  const bool closes = gui_button_at_right("✗ Close", "F1 opens it again. Unsaved changes stay");
  ImGui::SetCursorPos(corner);
  if (ImGui::BeginTabBar("tabs")) {
    const std::optional<Tab> wanted = std::exchange(wanted_, std::nullopt);
    const auto tab = [&](Tab which, const char* name, auto lay_out_page) {
      if (!ImGui::BeginTabItem(name, nullptr, which == wanted ? ImGuiTabItemFlags_SetSelected : 0)) return;
      showing_ = which;
      if (gui_is_for_fingers()) ImGui::BeginChild("page");
      lay_out_page();
      if (gui_is_for_fingers()) ImGui::EndChild();
      ImGui::EndTabItem();
    };
    showing_ = Tab::physics;
    tab(Tab::physics, "Physics", [&] { physics_tab_.lay_out(zoom); });
    tab(Tab::levels, "Levels", [&] { levels_tab_.lay_out(zoom); });
    tab(Tab::overlays, "Overlays",
        [&] { overlays_.lay_out(gameplay_.playthrough().state().player, gameplay_.files().units()); });
    tab(Tab::editor, "Edit", [&] {
      editor_.follow_files(true);
      editor_tab_.lay_out(zoom);
    });
    if (map_tab_.has_a_map()) tab(Tab::map, "Map", [&] { map_tab_.lay_out(); });
    ImGui::EndTabBar();
  }
  ImGui::End();
  return closes;
}

void Tabs::follow_edits() {
  editor_.follow_files(in_editor());
  editor_tab_.follow_mouse(in_editor());
  // A slider may just have moved, and no answer from before that may be shown.
  gameplay_.sync();
  watch_.update(0);
}

void Tabs::follow_click() {
  if (in_editor() && editor_.draft() != nullptr) return;
  const ImGuiIO& io = ImGui::GetIO();
  if (!ImGui::IsMouseClicked(0) || io.WantCaptureMouse || !ImGui::IsMousePosValid()) return;
  const Vec2 point = gameplay_.presenter().draw_context().view.to_level(
      {static_cast<int>(io.MousePos.x), static_cast<int>(io.MousePos.y)});
  if (!gameplay_.presenter().draw_context().view.visible().contains(point)) return; // It is on the dials.
  if (showing_ == Tab::map && map_tab_.has_a_map()) return map_tab_.pick(point);
  gameplay_.place(point + Vec2{0, gameplay_.playthrough().physics().tuning().player_height / 2});
}

void Tabs::draw_under_trail() const {
  if (in_editor()) editor_tab_.draw();
  if (showing_ == Tab::map) map_tab_.draw();
  levels_tab_.draw_marks(shows_route());
}

void Tabs::draw_over_trail() const {
  overlays_.draw(gameplay_.presenter().draw_context(), gameplay_.playthrough(), gameplay_.presenter().drawn());
}

} // namespace hangtime
