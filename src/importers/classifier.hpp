// Goes over every tile and object of a map, decides what each means, and has it built.
#pragma once

#include "importers/builder.hpp"

namespace hangtime {

class Classifier {
public:
  /// Marks, in the map, the pictures that the game's own objects replace.
  Classifier(ImportedMap& imported, const Corrections& corrections, Builder& builder)
      : imported_(imported), corrections_(corrections), builder_(builder) {}

  /// Throws `std::invalid_argument`, naming the layer or object.
  void run();

  /// What was taken for what and why, one line for each kind of decision.
  [[nodiscard]] std::vector<std::string> findings() const;
  /// Empty unless nothing said what is solid.
  [[nodiscard]] const std::string& guess() const { return guess_; }
  /// Whether any tile or object has a picture in play.
  [[nodiscard]] bool has_pictures() const;

private:
  struct Verdict {
    std::optional<Reading> reading;
    std::string subject;
    /// In a square from 0 to 1. Worked out when first needed.
    std::vector<Shape> outline{};
    bool fills_its_box = false;
    int uses = 0;
  };

  [[nodiscard]] std::optional<Reading> reading_of(const ImportedLayer& layer) const;
  [[nodiscard]] std::optional<Reading> reading_of(const ImportedLayer& layer, const Item& item) const;
  [[nodiscard]] std::map<std::uint32_t, Verdict> verdicts_for(ImportedLayer& layer) const;
  [[nodiscard]] Meaning settled(Meaning meaning) const;
  [[nodiscard]] Vec2 in_level(Vec2 point) const;
  [[nodiscard]] Box in_level(const Box& box) const;
  void work_out_outline(std::uint32_t sprite, Verdict& verdict) const;
  void build_tile(Verdict& verdict, PlacedSprite& placement);
  void build_item(ImportedLayer& layer, const Item& item);
  void build_layer(ImportedLayer& layer);
  void guess_the_ground();
  void note(const std::string& subject, const Reading& reading, int count);

  ImportedMap& imported_;
  const Corrections& corrections_;
  Builder& builder_;
  bool has_other_ground_ = false;

  std::map<std::string, int> findings_;
  std::string guess_;
};

} // namespace hangtime
