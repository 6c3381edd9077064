// The panel's way to `hangtime export`: the present tuning, in the user's pixels, as a project for another engine.
#pragma once

#include "export/export.hpp"
#include "game/gameplay.hpp"

namespace hangtime {

class ExportPopup {
public:
  ExportPopup(Context& context, const Gameplay& gameplay) : context_(context), gameplay_(gameplay) {}

  void lay_out();

private:
  void export_to(const Engine& engine);
  [[nodiscard]] std::filesystem::path folder_for(const Engine& engine) const;
  /// A page has no folders to show, so there it is a download.
  void show(const std::filesystem::path& path);
  [[nodiscard]] bool is_in_page() const { return !context_.can_quit; }

  Context& context_;
  const Gameplay& gameplay_;
  bool with_level_ = false;
  /// Of the last export, and empty if it failed.
  std::filesystem::path folder_;
  std::string outcome_;
  std::vector<std::string> notes_;
};

} // namespace hangtime
