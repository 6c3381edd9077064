#include "tuner/dropped_log.hpp"

#include "tuner/gui.hpp"
#include "tuner/key_row.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {

void DroppedLog::take(const Source& source) {
  source_ = source;
  fit_.reset();
  mailbox_ = std::make_shared<Mailbox>();
  notices_.say("Fitting the physics to " + utf8_of(source.path().filename()) + "…");
  worker_.start(
      [source, units = files_.units().units, under = files_.layers().tuning(), mailbox = mailbox_](const ShouldStop&) {
        try {
          Fit fit = fit_log(source, units, under);
          const std::scoped_lock lock{mailbox->mutex};
          mailbox->fit = std::move(fit);
        } catch (const FileError& error) {
          const std::scoped_lock lock{mailbox->mutex};
          mailbox->refusal = error.problems().back().text();
        }
      });
}

bool DroppedLog::follow() {
  const std::scoped_lock lock{mailbox_->mutex};
  if (!mailbox_->refusal.empty()) notices_.warn(std::exchange(mailbox_->refusal, {}));
  if (!mailbox_->fit) return false;
  const Fit& fit = fit_.emplace(*std::exchange(mailbox_->fit, std::nullopt));
  const Tuning before = files_.layers().tuning();
  edits_.end_gesture();
  set_changed_keys(edits_, before, tuning_of(fit.settings, before));
  edits_.end_gesture();
  notices_.say(fit.summary, fit.is_poor() ? colours::orange : colours::lime);
  return true;
}

void DroppedLog::lay_out_report() {
  if (!fit_ || !source_) return;
  ImGui::BeginChild("report", {0, ImGui::GetIO().DisplaySize.y * 0.6F});
  gui_text(fit_->report, colours::silver);
  ImGui::EndChild();
  ImGui::Separator();
  gui_text(fmt::format("It was read as a game with {} px tiles. If that is wrong, change the units and fit it again.",
                       figure_text(fit_->log.units.tile_size)));
  if (gui_button("Fit it again")) take(Source{*source_});
  ImGui::SameLine();
  if (gui_button("Forget the log", true, "The tuning stays as it is")) fit_.reset();
  if (gui_button_at_right("Done", nullptr)) ImGui::CloseCurrentPopup();
}

} // namespace hangtime
