#include "logfinder.h"

#include "look/words.h"

#include <QHeaderView>

namespace carillon {

class LogFinder::Matches : public QAbstractTableModel
{
public:
    explicit Matches(LogFinder &finder) : QAbstractTableModel(&finder), m_finder(finder)
    {
        connect(&finder.m_search, &LogSearch::restarted, this, [this] {
            beginResetModel();
            m_rows = 0;
            endResetModel();
        });
        connect(&finder.m_search, &LogSearch::advanced, this, [this] {
            if (const int found = int(m_finder.m_search.lines().size()); found > m_rows) {
                beginInsertRows({}, m_rows, found - 1);
                m_rows = found;
                endInsertRows();
            }
        });
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::ForegroundRole && index.column() == 0)
            return colourOf(Tone::Muted);
        if (role != Qt::DisplayRole || index.row() >= std::ssize(m_finder.m_search.lines()))
            return {};
        const LogCache &cache = m_finder.m_download.cache();
        const qint64 line = m_finder.m_search.lines()[index.row()];
        if (index.column() == 1)
            return LogLine::read(cache, line, m_finder.m_view.encoding(), 500).text;
        return cache.numberOf(line) ? QString::number(*cache.numberOf(line)) : QString();
    }

private:
    LogFinder &m_finder;
    int m_rows = 0;
};

LogFinder::LogFinder(LogDownload &download, LogSearch &search, LogView &view)
    : m_download(download)
    , m_search(search)
    , m_view(view)
    , m_text(searchEdit("logSearch", TR("Find in the log")))
    , m_isRegex(
          checkable(terse(action(this, {"regex", TR("Regular expression"), Symbol::Script}, [this] { restart(); }))))
    , m_matches(new Matches(*this))
{
    m_count->setObjectName("matchCount");
    m_text->setMinimumWidth(18 * gap());
    QToolBar *steps = toolBar(
        {m_isRegex, terse(action(this, {"previousMatch", TR("Previous match"), Symbol::Up}, [this] { step(-1); })),
         terse(action(this, {"nextMatch", TR("Next match"), Symbol::Down}, [this] { step(1); }))});
    setLayout(row({grow(m_text), m_count, steps}));

    named(m_list, "matches", TR("Matches"))->setModel(m_matches);
    m_list->setFont(fixedFont());
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setTabKeyNavigation(false);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setMinimumSectionSize(1);
    m_list->verticalHeader()->setDefaultSectionSize(m_list->fontMetrics().height() + 2);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setStretchLastSection(true);
    m_list->setColumnWidth(0, 10 * m_list->fontMetrics().horizontalAdvance(u'0'));
    m_list->setMinimumHeight(4 * gap());
    m_list->hide();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200ms);
    connect(&m_typingPause, &QTimer::timeout, this, &LogFinder::restart);
    connect(m_text, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        if (m_typingPause.isActive())
            restart();
        m_stepsOnceFound = m_search.lines().empty();
        step(1);
    });
    action(m_text, {"endSearch", TR("Close"), Symbol::None, Qt::Key_Escape}, [this] {
        m_text->clear();
        m_view.setFocus();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            m_view.goToLine(m_search.lines()[index.row()]);
        showCount();
    });
    connect(&search, &LogSearch::advanced, this, [this] {
        if (!m_search.lines().empty() && std::exchange(m_stepsOnceFound, false))
            step(1);
        showCount();
    });
    connect(&download, &LogDownload::stateChanged, this, [this] {
        if (m_searchedFrom != m_download.cache().start() && !m_download.progress())
            m_search.start(m_search.pattern(), m_view.encoding());
        m_searchedFrom = m_download.progress() ? m_searchedFrom : m_download.cache().start();
        m_search.resume();
        showCount();
    });
}

void LogFinder::beginTyping()
{
    m_text->setFocus();
    m_text->selectAll();
}

void LogFinder::restart()
{
    m_typingPause.stop();
    m_stepsOnceFound = false;
    const QString text = m_text->text();
    const QString pattern = m_isRegex->isChecked() ? "(*ANYCRLF)" + text : QRegularExpression::escape(text);
    m_searchedFrom = m_download.cache().start();
    m_search.start(QRegularExpression(text.isEmpty() ? text : pattern,
                                      QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption),
                   m_view.encoding());
    if (!text.isEmpty() && m_search.pattern().isValid())
        m_download.loadAll();
    m_list->setVisible(!text.isEmpty());
    showCount();
}

void LogFinder::step(int direction)
{
    const std::vector<qint64> &lines = m_search.lines();
    if (lines.empty())
        return;
    const qint64 current = m_view.currentLine();
    const qsizetype next = direction > 0
        ? std::ranges::lower_bound(lines, current + (m_view.hasCurrentLine() ? 1 : 0)) - lines.begin()
        : std::ranges::lower_bound(lines, current) - lines.begin() - 1;
    const int index = int((next + std::ssize(lines)) % std::ssize(lines));
    m_list->setCurrentIndex(m_matches->index(index, 0));
    m_view.goToLine(lines[index]);
}

void LogFinder::showCount()
{
    const auto found = qint64(m_search.lines().size());
    // There may be more: the list is full, or the start of the log was not searched.
    const bool isPartial = std::cmp_equal(found, LogSearch::mostMatches) || m_searchedFrom > 0;
    const QString total = Words::number(found) + (isPartial ? u"+"_s : QString());
    const int current = m_list->currentIndex().row();
    const bool isValid = m_search.pattern().isValid();
    m_count->setTone(isValid ? Tone::Muted : Tone::Bad);
    m_count->setText(!isValid                       ? m_search.pattern().errorString()
                         : m_text->text().isEmpty() ? QString()
                         : current < 0              ? total
                                                    : Words::number(current + 1) + u'/' + total);
}

} // namespace carillon
