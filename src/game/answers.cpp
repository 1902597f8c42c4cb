#include "game/answers.hpp"

#include "core/file_sandbox.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

json Answers::ask(const std::string& question, const std::function<json()>& look) {
  const FileSandbox::Scope unfenced(nullptr);
  if (recorded_.is_null() && replayed_.is_null()) return look();
  json answer;
  if (next_ < replayed_.size() && replayed_.at(next_).at(0) == asked_) {
    answer = replayed_[next_++].at(1);
  } else if (!replayed_.is_null() && last_.contains(question)) {
    answer = last_[question];
  } else {
    try {
      answer["value"] = look();
    } catch (const Error& error) {
      answer = {{"error", error.what()}};
    }
  }
  if (json& last = last_[question]; last != answer) {
    last = answer;
    if (!recorded_.is_null()) recorded_.push_back({asked_, answer});
  }
  ++asked_;
  if (answer.contains("error")) throw Error(answer["error"].get<std::string>());
  return std::move(answer.at("value"));
}

}  // namespace rhomb::game
