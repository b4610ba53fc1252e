#pragma once

#include "theme.h"

#include <QIcon>

namespace carillon {

/// The drawings in resources/icons/symbols.svg.
enum class Symbol {
    None,
    Overview,
    Jobs,
    Runs,
    Timeline,
    Executors,
    Users,
    Audit,
    Alarms,
    Add,
    Edit,
    Copy,
    Delete,
    Play,
    Power,
    Pause,
    Kill,
    Again,
    Log,
    Script,
    Save,
    Search,
    Filter,
    Close,
    Up,
    Down,
    Back,
    Forward,
    Follow,
    Wrap,
    Bookmark,
    Import,
    Export,
    Link,
    Key,
    Compare,
    Sidebar,
    Window,
    Planning,
    Calendar,
    Minus,
    Warning,
    Info,
    Disc,
    Ring,
    Running,
    Tick,
    Cross,
    Square,
    Dash,
    Question,
    Bang,
    Clock
};
template<>
inline constexpr auto enumNames<Symbol> = std::to_array<const char *>(
    {"",        "overview", "jobs",     "runs",     "timeline", "executors", "users", "audit", "alarms",
     "add",     "edit",     "copy",     "delete",   "play",     "power",     "pause", "kill",  "again",
     "log",     "script",   "save",     "search",   "filter",   "close",     "up",    "down",  "back",
     "forward", "follow",   "wrap",     "bookmark", "import",   "export",    "link",  "key",   "compare",
     "sidebar", "window",   "planning", "calendar", "minus",    "warning",   "info",  "disc",  "ring",
     "running", "tick",     "cross",    "square",   "dash",     "question",  "bang",  "clock"});

/// Sharp at any scale, and in the colours of whichever theme is on when it is painted.
QIcon iconOf(Symbol symbol, Tone tone = Tone::Muted);
QIcon dotIcon(const QColor &colour);
QIcon applicationIcon();

void paintSymbol(QPainter &painter, const QRect &rect, Symbol symbol, const QColor &colour);

} // namespace carillon
