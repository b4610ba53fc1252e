#pragma once

#include "requests.h"
#include "view.h"

namespace carillon {

class Connection;
class JobActions;
class RunActions;
class TroubleFeed;

enum class Screen { Overview, Jobs, Runs, Timeline, Executors, Users, Audit, Alarms, Planning };
template<>
inline constexpr auto enumNames<Screen> = std::to_array<const char *>(
    {"overview", "jobs", "runs", "timeline", "executors", "users", "audit", "alarms", "planning"});

enum class EditorPart { Settings, Script };

/// What a view can ask of the window around it.
class Navigator
{
public:
    virtual ~Navigator() = default;

    /// With no place, as the screen was left.
    virtual void showScreen(Screen screen, const std::optional<QString> &place = {}) = 0;
    virtual void openLog(RunId run) = 0;
    virtual void editJob(JobId job, EditorPart part = EditorPart::Settings) = 0;
    virtual void editNewJob(const JobSpec &start) = 0;
    /// Lists an action under Activity.
    virtual void record(const QString &what, const Result<> &outcome) = 0;
    /// Also says so at once: a success in the status bar, and a failure in a banner.
    virtual void report(const QString &what, const Result<> &outcome) = 0;

    void showJob(JobId job) { showScreen(Screen::Jobs, "id:" + job.text()); }
    void showRun(RunId run) { showScreen(Screen::Runs, "id:" + run.text()); }

    template<class T>
    Callback<T> reporter(const QString &what)
    {
        return [this, what](const Result<T> &outcome) { report(what, outcome ? Result<>() : outcome.error()); };
    }
};

/// What the views work with. All of it outlives them.
struct ViewContext
{
    Connection &connection;
    Navigator &navigator;
    JobActions &jobActions;
    RunActions &runActions;
    TroubleFeed &trouble;
};

} // namespace carillon
