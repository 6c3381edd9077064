#include "tuner/export_popup.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "platform/folders.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace hangtime {

/// The outcome is above the buttons, so that they stay put as the window grows upwards.
void ExportPopup::lay_out() {
  if (ImGui::IsWindowAppearing()) outcome_.clear();
  if (!outcome_.empty()) {
    gui_text(outcome_, folder_.empty() ? colours::orange : colours::lime);
    for (const std::string& note : notes_) gui_text(note, colours::silver);
    if (!folder_.empty() && gui_button(is_in_page() ? "Download a project that runs it" : "Open the folder"))
      show(folder_);
    ImGui::Separator();
  }
  gui_text(fmt::format("A controller that moves as you do now, for a game with {} px tiles. Choose your engine:",
                       figure_text(gameplay_.files().units().units.tile_size)));
  for (std::size_t index = 0; index < engines.size(); ++index) {
    if (gui_choice(std::string(engines[index].title), false, index, 3)) export_to(engines[index]);
  }
  ImGui::Checkbox("with this level as its demo", &with_level_);
  if (gui_button_at_right("Done", nullptr)) ImGui::CloseCurrentPopup();
}

/// The same for each export of one kind, since a second one then rewrites only the numbers.
std::filesystem::path ExportPopup::folder_for(const Engine& engine) const {
  const LiveFiles& files = gameplay_.files();
  std::string name = fmt::format("{}-{}px", engine.name, number_text(files.units().units.tile_size));
  if (with_level_) name += "-" + utf8_of(files.path_of(Layer::level).stem());
  if (is_in_page()) return std::filesystem::temp_directory_path() / path_from("hangtime-" + name);
  if (context_.saves.folder().empty()) throw FileError("hangtime", "there is no folder for the user's files");
  return context_.saves.folder() / "exports" / path_from(name);
}

void ExportPopup::export_to(const Engine& engine) {
  const LiveFiles& files = gameplay_.files();
  folder_.clear();
  notes_.clear();
  try {
    const std::filesystem::path folder = folder_for(engine);
    // Nobody can have edited the page's copy, and a download should be whole.
    if (is_in_page()) std::filesystem::remove_all(folder);
    const ExportReport report = export_project({.engine = engine,
                                                .physics = Physics{files.layers().tuning()},
                                                .templates = context_.catalogue.export_folder(),
                                                .output = folder,
                                                .level = with_level_ ? files.level().get() : nullptr,
                                                .tile_size = files.units().units.tile_size});
    folder_ = folder;
    notes_ = report.notes;
    outcome_ = is_in_page() ? "The controller is downloaded as " + utf8_of(report.controller.filename()) + "."
                            : report.summary;
    if (is_in_page()) show(report.controller);
  } catch (const std::runtime_error& error) {
    outcome_ = std::string("Not exported. ") + error.what();
  } catch (const std::invalid_argument& mistake) {
    outcome_ = std::string("Not exported: ") + mistake.what();
  }
}

void ExportPopup::show(const std::filesystem::path& path) {
  if (!show_in_desktop(path)) context_.notices.warn("Nothing here opens " + utf8_of(path));
}

} // namespace hangtime
