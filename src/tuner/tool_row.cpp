#include "tuner/tool_row.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "platform/folders.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

namespace hangtime {
namespace {

/// A button for each usual value, and a box for any other. Returns whether the number changed.
bool number_choice(const Tunable& key, double& number, std::initializer_list<double> usual) {
  const double before = number;
  ImGui::PushID(&key);
  std::size_t index = 0;
  for (const double value : usual) {
    if (gui_choice(number_text(value), number == value, index++, usual.size() + 1)) number = value;
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  double typed = number;
  if (ImGui::InputDouble("##other", &typed, 0, 0, "%g") && typed >= key.least && typed <= key.most) number = typed;
  ImGui::PopID();
  return number != before;
}

/// It opens above the row, and as wide as it.
bool begin_popup(const char* name, float zoom) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x - 4 * zoom, screen.y - 20 * zoom}, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSizeConstraints({}, {screen.x, screen.y - 20 * zoom});
  ImGui::SetNextWindowSize({(side_width - 8) * zoom, 0});
  return ImGui::BeginPopup(name);
}

} // namespace

void ToolRow::lay_out(float zoom) {
  const auto tool = [&](const std::string& label, const char* name, const char* tip, auto lay_out_popup) {
    if (gui_button((label + "###" + name).c_str(), true, tip)) ImGui::OpenPopup(name);
    if (begin_popup(name, zoom)) {
      lay_out_popup();
      ImGui::EndPopup();
    }
    ImGui::SameLine();
  };
  tool(fmt::format("Units: {} px tiles…", figure_text(gameplay_.files().units().units.tile_size)), "units",
       "Show everything in your own game's pixels and frames", [&] { lay_out_units(); });
  tool("Physics file…", "file", "Where the physics file is", [&] { lay_out_file(); });
  tool("Export…", "export", "This feel as a controller for your engine", [&] { export_.lay_out(); });
  if (log_.is_there()) tool("Log…", "log", "What the dropped log showed", [&] { log_.lay_out_report(); });
  ImGui::NewLine();
}

void ToolRow::lay_out_units() {
  using Style = ShownUnits::Style;
  const ShownUnits before = gameplay_.files().units();
  ShownUnits chosen = before;
  gui_text("Show my game's pixels. Its tiles are this many across:");
  bool changed = number_choice(file_keys::tile_size, chosen.units.tile_size, {8, 16, 24, 32, 48, 64});
  gui_text("It has this many frames a second:");
  changed = number_choice(file_keys::frame_rate, chosen.units.frame_rate, {30, 50, 60, 120}) || changed;
  if (changed && chosen.style == Style::as_written) chosen.style = Style::seconds;
  gui_text("Show figures in:");
  if (gui_choice("px and seconds", chosen.style == Style::seconds, 0, 2)) chosen.style = Style::seconds;
  if (gui_choice("px and frames", chosen.style == Style::frames, 1, 2)) chosen.style = Style::frames;
  if (gui_choice("tiles, and the physics file's own units", chosen.style == Style::as_written, 0, 1))
    chosen.style = Style::as_written;
  gui_text("This changes how numbers are shown, typed and exported. The movement stays, so Undo leaves it.",
           colours::mauve);
  if (gui_button("Done")) ImGui::CloseCurrentPopup();
  if (chosen == before) return;
  context_.saves.preferences.units = chosen.style == Style::as_written ? ShownUnits{} : chosen;
  context_.saves.save_preferences();
}

void ToolRow::lay_out_file() {
  std::error_code error;
  const std::filesystem::path file =
      std::filesystem::absolute(gameplay_.files().path_of(Layer::file), error).lexically_normal();
  gui_text(utf8_of(file), colours::yellow);
  gui_text("Save it in any text editor, and the game follows.", colours::silver);
  for (const auto& [label, path] : {std::pair{"Open it", file}, std::pair{"Open its folder", file.parent_path()}}) {
    if (gui_button(label)) {
      if (!show_in_desktop(path)) context_.notices.warn("Nothing here opens " + utf8_of(path));
      ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
  }
}

} // namespace hangtime
