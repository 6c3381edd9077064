#include "tuner/jump_handles.hpp"

#include "analysis/arc_fit.hpp"
#include "analysis/measure.hpp"
#include "tuner/gui.hpp"
#include "tuner/key_row.hpp"

namespace hangtime {

Vec2 JumpHandles::in_level(Vec2 place) const {
  const Player& player = gameplay_.playthrough().state().player;
  return player.position + Vec2{place.x * player.facing, place.y};
}

void JumpHandles::lay_out(bool is_frozen, const SDL_Rect& area, float zoom) {
  arc_.clear();
  const Playthrough& playthrough = gameplay_.playthrough();
  if (!is_frozen || !playthrough.state().player.grounded || playthrough.state().player.dead) return;
  Tuning tuning = playthrough.physics().tuning();
  if (!playthrough.state().held.has(Button::run)) tuning = without_run_button(tuning);
  arc_ = running_arc(Physics{tuning});
  if (const auto apex = handle("Drag to set the height and the time to apex", apex_of(arc_), area, zoom))
    set_changed_keys(edits_, tuning, with_apex_at(tuning, *apex));
  if (const auto landing = handle("Drag to set how heavy the fall is", arc_.back(), area, zoom))
    set_changed_keys(edits_, tuning, with_landing_at(tuning, landing->x));
}

std::optional<Vec2> JumpHandles::handle(const char* tip, Vec2 place, const SDL_Rect& area, float zoom) {
  const View view = gameplay_.presenter().draw_context().view;
  const SDL_Point middle = view.to_screen(in_level(place));
  if (held_ != tip && SDL_PointInRect(&middle, &area) == SDL_FALSE) return std::nullopt;
  const ImVec2 centre{static_cast<float>(middle.x), static_cast<float>(middle.y)};
  const float reach = 8 * zoom;
  ImGui::SetNextWindowPos({centre.x - reach, centre.y - reach});
  ImGui::SetNextWindowSize({2 * reach, 2 * reach});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2{1, 1});
  ImGui::Begin(tip, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  ImGui::InvisibleButton("handle", {2 * reach, 2 * reach});
  const bool is_held = ImGui::IsItemActive();
  const bool is_lit = is_held || ImGui::IsItemHovered();
  if (!is_held) gui_tip(tip);
  if (ImGui::IsItemDeactivated()) edits_.end_gesture();
  held_ = is_held ? tip : held_ == tip ? nullptr : held_;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(centre, 5 * zoom, ImGui::GetColorU32(gui_colour(colours::ink)));
  list.AddCircleFilled(centre, 4 * zoom, ImGui::GetColorU32(gui_colour(is_lit ? colours::white : colours::orange)));
  ImGui::End();
  if (!is_held || !ImGui::IsMouseDragging(0, 2) || !ImGui::IsMousePosValid()) return std::nullopt;
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  const Vec2 way = view.to_level({static_cast<int>(pointer.x), static_cast<int>(pointer.y)}) - in_level({});
  return Vec2{way.x * gameplay_.playthrough().state().player.facing, way.y};
}

void JumpHandles::draw(std::span<const Vec2> logged) const {
  if (arc_.empty()) return;
  const DrawContext context = gameplay_.presenter().draw_context();
  for (const Vec2 place : logged) context.fill(point_box(in_level(place)).grown(2, 2), colours::white);
  for (std::size_t tick = 1; tick < arc_.size(); ++tick)
    context.line(in_level(arc_[tick - 1]), in_level(arc_[tick]), colours::orange);
}

} // namespace hangtime
