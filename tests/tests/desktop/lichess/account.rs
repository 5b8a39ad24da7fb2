//! Signing in and out, TLS and proxies.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::thread;

use crate::support::{Home, Lichess, Run, Running, Talk, Terminal, eventually};

fn without_token(site: &Lichess, home: &Home, arguments: &str) -> Command {
    let mut command = site.command(home, arguments);
    command.env_remove("LICHESS_TOKEN");
    command
}

/// Asks for a page on this machine as a browser does, and returns the whole answer.
fn fetch(url: &str) -> String {
    let (port, path) =
        url.trim().strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap();
    let mut server = Talk::connect(&format!("127.0.0.1:{port}"));
    server.send(format!("GET /{path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"));
    server.expect_end()
}

/// The address to which the site sends the browser back.
fn agree(url: &str) -> String {
    fetch(url).lines().find_map(|line| line.strip_prefix("Location: ")).unwrap().to_owned()
}

fn begin_login(site: &Lichess, home: &Home) -> (Running, String) {
    let mut login = Running::start(&mut without_token(site, home, "lichess login"));
    let url = login.talk.expect("/oauth?").lines().last().unwrap().to_owned();
    (login, url)
}

fn token_file(home: &Home) -> PathBuf {
    fs::read_dir(home.path("data/lichess")).unwrap().next().unwrap().unwrap().path().join("token")
}

#[test]
fn a_token_is_private_goes_to_its_own_site_alone_and_is_revoked() {
    let (mut site, home) = (Lichess::start(), Home::new());
    let enter = |site: &Lichess| Run::of(&mut without_token(site, &home, "lichess"), "");
    assert!(enter(&site).failure(1).contains("parlour lichess login"));

    let (mut login, url) = begin_login(&site, &home);
    let back = agree(&url);
    assert!(fetch(&back.replace("state=", "state=x")).contains("400"));
    assert!(fetch(&back).contains("close this page"));
    let mut said = login.talk.finish();
    assert!(said.contains("Signed in to Lichess as Anna") && login.process.wait().success());
    assert_eq!(fs::metadata(token_file(&home)).unwrap().permissions().mode() & 0o777, 0o600);

    said += &enter(&site).success();
    let token = fs::read_to_string(token_file(&home)).unwrap();
    assert!(token.len() == 512 && said.contains("Rapid 1512") && !said.contains(&token[..12]));
    let mut other = Lichess::start();
    assert!(enter(&other).failure(1).contains("not signed in"));
    assert_eq!(other.count("/api"), 0);

    site.order("fault /api/token 503");
    let logout = || Run::of(&mut without_token(&site, &home, "lichess logout"), "");
    assert!(logout().failure(1).contains("503") && token_file(&home).exists());
    assert!(logout().success().contains("revoked") && !token_file(&home).exists());
    let stale = Run::of(site.command(&home, "lichess").env("LICHESS_TOKEN", token), "");
    assert!(stale.status == Some(1) && stale.errors.contains("token is not accepted"));
}

#[test]
fn a_machine_without_a_browser_takes_the_last_address_pasted() {
    let (site, home) = (Lichess::start(), Home::new());
    let (mut login, url) = begin_login(&site, &home);
    login.talk.say(&agree(&url));
    login.talk.expect("Signed in to Lichess as Anna");

    let (mut login, url) = begin_login(&site, &home);
    login.talk.say(&agree(&url).replace("code=", "error=access_denied&x="));
    assert_eq!(login.process.wait().code(), Some(1));
    Run::of(&mut without_token(&site, &home, "lichess"), "").success();
}

#[test]
fn the_lobby_signs_in_through_the_browser() {
    let (site, home) = (Lichess::start(), Home::new());
    home.write("browser", "#!/bin/sh\necho \"$1\" >draft && mv draft page\n");
    fs::set_permissions(home.path("browser"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = without_token(&site, &home, "");
    command.env("BROWSER", home.path("browser"));
    let mut terminal = Terminal::start(command);
    terminal.expect("Lichess");
    terminal.enter("new lichess");
    terminal.expect("Sign in through the browser");
    terminal.enter("");
    fetch(&agree(&eventually("the browser", || fs::read_to_string(home.path("page")).ok())));
    terminal.expect("Blitz 1450?, Rapid 1512");
}

/// A certificate and its key, which nobody trusts unless told to.
fn certificate(home: &Home, name: &str, names: &str) -> [PathBuf; 2] {
    let files = ["pem", "key"].map(|it| home.path(&format!("{name}.{it}")));
    let mut openssl = Command::new("openssl");
    openssl.args("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2".split(' '));
    openssl.args(["-subj", &format!("/CN={name}"), "-addext", &format!("subjectAltName={names}")]);
    openssl.args(["-addext", "basicConstraints=critical,CA:FALSE"]);
    let made = openssl.arg("-out").arg(&files[0]).arg("-keyout").arg(&files[1]).output().unwrap();
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    files
}

const SCRIPT: &str = "challenge ai 1 5+0\ne4\nd4\nresign\n";

#[test]
fn tls_carries_a_game_and_a_bad_certificate_gets_no_token() {
    let home = Home::new();
    let good = certificate(&home, "good", "IP:127.0.0.1");
    let misnamed = certificate(&home, "misnamed", "DNS:site.invalid");
    let run = |site: &Lichess, trusted: &PathBuf| {
        let mut command = site.command(&home, "lichess");
        Run::of(command.env("SSL_CERT_FILE", trusted).env_remove("SSL_CERT_DIR"), SCRIPT)
    };
    let (mut site, mut impostor) = (Lichess::with(&good), Lichess::with(&misnamed));
    for site in [&mut site, &mut impostor] {
        let refused = run(site, &misnamed[0]);
        assert!(refused.status == Some(1) && refused.errors.contains("certificate is not trusted"));
        assert_eq!(site.count("/api"), 0);
    }
    run(&site, &good[0]).success();
    site.expect_moves("e2e4 a7a5 d2d4 a5a4");
}

/// An HTTP proxy that reaches only `target`.
fn proxy(target: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let head = BufReader::new(&client).lines().map_while(Result::ok);
            let head: Vec<_> = head.take_while(|line| !line.is_empty()).collect();
            assert_eq!(head[0], format!("CONNECT {target} HTTP/1.1"));
            let server = TcpStream::connect(&target).unwrap();
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
            let back = (server.try_clone().unwrap(), client.try_clone().unwrap());
            for (mut from, mut to) in [(client, server), back] {
                thread::spawn(move || io::copy(&mut from, &mut to));
            }
        }
    });
    address
}

#[test]
fn the_proxy_variables_apply_to_tls_alone() {
    const DEAD: &str = "http://127.0.0.1:9";
    let home = Home::new();
    let files = certificate(&home, "good", "IP:127.0.0.1");
    let site = Lichess::with(&files);
    let enter = |site: &Lichess, variables: &[(&str, &str)]| {
        let mut command = site.command(&home, "lichess");
        Run::of(command.env("SSL_CERT_FILE", &files[0]).envs(variables.iter().copied()), "")
    };
    let proxy = proxy(site.address.replace("https://", ""));
    assert!(enter(&site, &[("HTTPS_PROXY", &proxy)]).success().contains("as Anna"));
    assert!(enter(&site, &[("https_proxy", DEAD)]).errors.contains("cannot connect"));
    enter(&site, &[("HTTPS_PROXY", DEAD), ("NO_PROXY", "127.0.0.1")]).success();
    enter(&Lichess::start(), &[("ALL_PROXY", DEAD)]).success();
}

#[test]
fn a_redirect_is_not_followed_and_a_personal_token_is_not_stored() {
    let (mut site, home) = (Lichess::start(), Home::new());
    site.order("fault /api/account redirect");
    assert_eq!(Run::of(&mut site.command(&home, "lichess"), "").status, Some(1));
    assert_eq!(site.count("elsewhere"), 0);
    Run::of(&mut site.command(&home, "lichess"), SCRIPT).success();
    let found = Command::new("grep").args(["-r", "lip_anna"]).arg(home.path("data")).status();
    assert_eq!(found.unwrap().code(), Some(1));
}
