#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_LIMIT ((size_t)FILE_LIMIT_MIB << 20)

/* The static functions here return 0 or an errno value. */

static int read_all(int fd, struct contents *contents)
{
    struct stat status;
    size_t capacity = 0;

    if (fstat(fd, &status) == 0 && status.st_size > (off_t)FILE_LIMIT)
        return EFBIG;
    while (contents->length <= FILE_LIMIT) {
        if (contents->length == capacity) {
            capacity = capacity < FILE_LIMIT ? 2 * capacity + BUFSIZ : FILE_LIMIT + 1;
            char *larger = realloc(contents->bytes, capacity);
            if (!larger)
                return ENOMEM;
            contents->bytes = larger;
        }
        ssize_t count = read(fd, contents->bytes + contents->length, capacity - contents->length);
        if (count == 0)
            return 0;
        if (count > 0)
            contents->length += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

bool read_file(const char *path, struct contents *contents, struct phrase *why)
{
    struct contents found = {NULL, 0};
    int fd = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;

    if (fd < 0)
        return fail(why, "%s", strerror(errno));
    int error = read_all(fd, &found);
    if (path)
        close(fd);
    if (!error) {
        *contents = found;
        return true;
    }
    free(found.bytes);
    if (error == EFBIG)
        return fail(why, "larger than the limit of %d MiB", FILE_LIMIT_MIB);
    return fail(why, "%s", strerror(error));
}

static int write_all(int fd, struct contents contents)
{
    for (size_t done = 0; done < contents.length;) {
        ssize_t count = write(fd, contents.bytes + done, contents.length - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* For a device or a pipe, which must stay what it is. */
static int write_through(const char *path, struct contents contents)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK); /* fails if nobody reads the pipe */

    if (fd < 0)
        return errno;
    int error = fcntl(fd, F_SETFL, 0) == 0 ? write_all(fd, contents) : errno;
    close(fd);
    return error;
}

static int fill_file(int fd, const struct stat *old, struct contents contents)
{
    /* Only root can give a file away, and some file systems have no owners or permissions. */
    if (old && fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        errno = 0;
    if (old)
        fchmod(fd, old->st_mode & 0777);
    int error = write_all(fd, contents);
    return error || fsync(fd) == 0 ? error : errno;
}

/* How much of `path` comes before the file's own name. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

/* Where the system has files without a name, not even SIGKILL leaves half of one. Otherwise -1. */
static int create_unnamed(const char *path)
{
#ifdef O_TMPFILE
    char folder[PATH_MAX + 1];

    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    if (access("/proc/self/fd", X_OK) == 0)
        return open(folder, O_WRONLY | O_CLOEXEC | O_TMPFILE, 0666);
#endif
    (void)path;
    return -1;
}

/*
 * Gives the `unnamed` file a name beside `path`, or without one creates a file there, and returns
 * its descriptor. Unlike mkstemp, this leaves the permissions to the umask.
 */
static int name_beside(const char *path, int unnamed, char *name, size_t size)
{
    char link[sizeof "/proc/self/fd/2147483647"];
    int fd = -1;

    snprintf(link, sizeof link, "/proc/self/fd/%d", unnamed < 0 ? 0 : unnamed);
    errno = EEXIST;
    for (int attempt = 0; fd < 0 && errno == EEXIST; attempt++) {
        snprintf(name, size, "%.*s.ttt-%d.tmp", folder_length(path), path, attempt);
        if (unnamed < 0)
            fd = open(name, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
        else if (linkat(AT_FDCWD, link, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
            fd = unnamed;
    }
    return fd;
}

static int put_in_place(const char *path, int unnamed, const struct stat *old,
                        struct contents contents)
{
    char temporary[PATH_MAX + sizeof ".ttt-2147483647.tmp"];
    int fd = name_beside(path, unnamed, temporary, sizeof temporary);

    if (fd < 0)
        return errno;
    int error = unnamed < 0 ? fill_file(fd, old, contents) : 0;
    if (unnamed < 0 && close(fd) != 0 && !error)
        error = errno;
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

/* Signals wait for as long as a file has a temporary name. */
static int write_and_rename(const char *path, const struct stat *old, struct contents contents)
{
    int unnamed = create_unnamed(path);
    int error = unnamed < 0 ? 0 : fill_file(unnamed, old, contents);
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (!error)
        error = put_in_place(path, unnamed, old, contents);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (unnamed >= 0)
        close(unnamed);
    return error;
}

/* Renaming would replace a link rather than its target, which need not exist yet. */
static int write_file(const char *path, struct contents contents)
{
    struct stat old;
    char link[PATH_MAX], target[2 * PATH_MAX];
    bool exists = stat(path, &old) == 0;

    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return errno;
    if (exists && !S_ISREG(old.st_mode))
        return write_through(path, contents);

    snprintf(target, sizeof target, "%s", path);
    for (ssize_t length; (length = readlink(target, link, sizeof link)) > 0;) {
        int kept = *link == '/' ? 0 : folder_length(target);

        snprintf(target + kept, sizeof target - (size_t)kept, "%.*s", (int)length, link);
    }
    return errno == ENAMETOOLONG ? errno : write_and_rename(target, exists ? &old : NULL, contents);
}

/* A save makes a new file under the old name, so the name is what stays the same. */
bool is_same_path(const char *path, const char *other)
{
    char first[PATH_MAX], second[PATH_MAX];

    return realpath(path, first) && realpath(other, second) && strcmp(first, second) == 0;
}

bool holds_data(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool is_writable(const char *path, struct phrase *why)
{
    return access(path, W_OK) == 0 || fail(why, "%s", strerror(errno));
}

bool replace_file(const char *path, struct contents contents, struct phrase *why)
{
    int error = write_file(path, contents);

    return !error || fail(why, "%s", strerror(error));
}
