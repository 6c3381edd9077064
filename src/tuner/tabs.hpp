// Beside the level: the tabs, the searches whose answers they show, and what each draws over the level.
#pragma once

#include "tuner/editor_tab.hpp"
#include "tuner/map_tab.hpp"
#include "tuner/overlays.hpp"
#include "tuner/physics_tab.hpp"
#include "tuner/work.hpp"

namespace hangtime {

class Tabs {
public:
  enum class Tab { physics, levels, overlays, editor, map };

  Tabs(Context& context, Gameplay& gameplay, Work& work, Timeline& timeline, DroppedLog& log);

  void show(Tab tab) { wanted_ = tab; }
  [[nodiscard]] bool in_editor() const { return showing_ == Tab::editor; }
  /// Null while another tab shows.
  [[nodiscard]] MapTab* map_tab_showing() { return showing_ == Tab::map ? &map_tab_ : nullptr; }
  [[nodiscard]] LevelsTab& levels() { return levels_tab_; }
  void close_popups() { close_popups_ = true; }

  /// Returns whether a search has news to show.
  bool follow_searches(double seconds);
  /// Returns whether Close was clicked.
  [[nodiscard]] bool lay_out(const SDL_Rect& area, float zoom);
  /// Call after everything that may change the physics or the level has been laid out.
  void follow_edits();
  /// A click in the level: it picks a thing of a map, or puts the player there.
  void follow_click();
  void draw_under_trail() const;
  void draw_over_trail() const;

private:
  [[nodiscard]] bool shows_route() const { return showing_ == Tab::levels || in_editor(); }

  Gameplay& gameplay_;
  Editor& editor_;
  LevelWatch watch_;
  RangeWatch ranges_;
  PhysicsTab physics_tab_;
  LevelsTab levels_tab_;
  Overlays overlays_;
  EditorTab editor_tab_;
  MapTab map_tab_;
  Tab showing_ = Tab::physics;
  std::optional<Tab> wanted_;
  bool close_popups_ = false;
};

} // namespace hangtime
