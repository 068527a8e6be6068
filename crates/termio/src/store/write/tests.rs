use super::*;

#[test]
fn a_write_replaces_the_file_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zapis gry ł.toml");
    write_atomically(&path, b"old").unwrap();
    write_atomically(&path, b"new").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();

    let error = write_atomically(file.path(), b"new").unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::PermissionDenied);
    assert_eq!(fs::read(&file).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn links_stay_links_even_if_they_dangle_and_a_loop_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("sub")).unwrap();
    for (link, target) in [("first", "sub/second"), ("sub/second", "../real"), ("loop", "loop")] {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    for content in ["created", "replaced"] {
        write_atomically(&at("first"), content.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(at("real")).unwrap(), content);
    }
    assert!(write_atomically(&at("loop"), b"new").is_err());
    assert!(["first", "sub/second", "loop"].into_iter().all(|link| at(link).is_symlink()));
}

#[test]
fn a_hard_link_gets_the_new_content() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("board"), folder.path().join("link"));
    fs::write(&path, "old").unwrap();
    fs::hard_link(&path, &link).unwrap();
    for content in ["longer than before", "short", ""] {
        write_atomically(&path, content.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&link).unwrap(), content);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
