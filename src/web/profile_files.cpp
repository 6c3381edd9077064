#include "web/profile_files.hpp"

#include "formats/json.hpp"

#include <utility>

namespace hangtime::web {

ProfileKind profile_kind_of(const Source& file) {
  try {
    JsonDocument document{file};
    const Json root = document.root().as(Json::Type::object);
    if (root.find("sound_volume")) return ProfileKind::settings;
    // An LDtk project has an array of levels.
    const std::optional<Json> levels = root.find("levels");
    return levels && levels->is(Json::Type::object) ? ProfileKind::progress : ProfileKind::none;
  } catch (const FileError&) {
    return ProfileKind::none; // Whatever opens it next will say what is wrong.
  }
}

void merge_progress(Context& context, Source file) {
  const Progress theirs = read_progress(std::move(file));
  context.saves.progress = merged({}, std::move(context.saves.progress), theirs);
}

bool take_profile(Context& context, Source file) {
  const ProfileKind kind = profile_kind_of(file);
  if (kind == ProfileKind::progress) {
    merge_progress(context, std::move(file));
    context.saves.save_progress();
    context.notices.say("That progress has been added to yours.", colours::lime);
  } else if (kind == ProfileKind::settings) {
    context.saves.preferences = read_preferences(std::move(file));
    context.apply_preferences();
    context.saves.save_preferences();
    context.notices.say("Those settings are now yours.", colours::lime);
  }
  return kind != ProfileKind::none;
}

} // namespace hangtime::web
