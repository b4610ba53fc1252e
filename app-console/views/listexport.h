#pragma once

#include "background.h"
#include "navigator.h"
#include "tables/pagedmodel.h"
#include "widgets/filechoice.h"
#include "widgets/question.h"

#include <ranges>

namespace carillon {

/// Says how far an export has come. Cancel leaves the file as it was.
class ExportProgress : public Question
{
    Q_OBJECT

public:
    ExportProgress(QWidget *parent, Navigator &navigator, const QString &path);

    void showCount(size_t items);
    /// Reports it, and closes.
    void end(const Result<> &outcome);

private:
    Navigator &m_navigator;
    Label *m_count;
};

/// Fetches every page of a list, and saves what `format` makes of it, which runs off this thread.
template<class Item>
void exportList(QWidget *parent, Navigator &navigator, const QString &path,
                const typename PagedModel<Item>::Source &source,
                const std::function<QByteArray(const std::vector<Item> &)> &format)
{
    struct Gathering
    {
        void operator()(Result<Page<Item>> page) const
        {
            if (!page) {
                progress->end(page.error());
                return;
            }
            items->append_range(std::views::as_rvalue(page->items));
            progress->showCount(items->size());
            if (!page->next.isEmpty()) {
                source(page->next, largestPage, progress, *this);
                return;
            }
            progress->forbidCancelling();
            inBackground(
                progress, [self = *this] { return saveFile(self.path, self.format(std::exchange(*self.items, {}))); },
                std::bind_front(&ExportProgress::end, progress));
        }

        ExportProgress *progress;
        QString path;
        PagedModel<Item>::Source source;
        std::function<QByteArray(const std::vector<Item> &)> format;
        std::shared_ptr<std::vector<Item>> items = std::make_shared<std::vector<Item>>();
    };
    auto *progress = new ExportProgress(parent, navigator, path);
    source({}, largestPage, progress, Gathering{progress, path, source, format});
}

} // namespace carillon
