#include "filechoice.h"

#include <QFileDialog>
#include <QSaveFile>

namespace carillon {

namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget *parent, const QString &title, const QString &types,
                      const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(types == "*" ? QStringList{types} : QStringList{types, "*"});
    dialog->open();
}

void chooseFileToSave(QWidget *parent, const QString &title, const QString &name,
                      const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(name);
    dialog->open();
}

Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (const Result<> written = write(file); !written || file.commit())
            return written;
    }
    return Error{ErrorCode::Storage, path, file.errorString()};
}

Result<> saveFile(const QString &path, const QByteArray &content)
{
    // A failed write fails the commit.
    return saveFile(path, [&](QIODevice &file) {
        file.write(content);
        return Result<>();
    });
}

} // namespace carillon
