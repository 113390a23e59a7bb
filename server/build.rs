//! Builds the browser's half of the site into `$OUT_DIR/site`, which the binary embeds.
//! Plain `cargo build` is therefore the whole build.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::{Bindgen, Output};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: [&str; 9] = [
    ".cargo/config.toml",
    "app/src",
    "app/Cargo.toml",
    "shared/src",
    "shared/Cargo.toml",
    "style",
    "public",
    "Cargo.toml",
    "Cargo.lock",
];

fn main() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    let release = env::var("PROFILE")? == "release";
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let site = out.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    // `cargo clippy` makes no binary, so it has nothing to embed the site in.
    if env::var_os("CLIPPY_ARGS").is_some() {
        println!("cargo::rustc-env=SITE_HASH=unbuilt");
        return Ok(fs::create_dir(&site)?);
    }

    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. The outer cargo holds the lock of TARGET itself.
    let target = out.ancestors().nth(4).context("OUT_DIR is not in a target folder")?;
    let wasm = compile_app(&root, &target.join("browser"), release)?;
    let main_module = out.join("main.wasm");
    split(&fs::read(wasm)?, &main_module, &site)?;
    let bound = Bindgen::new()
        .input_path(main_module)
        // The lazy modules link against the main one by these exports and names.
        .keep_lld_exports(true)
        .demangle(false)
        .web(true)?
        .out_name("app")
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    emit_with_short_imports(bound, &site)?;
    for script in files_in(&site)?.iter().filter(|it| it.extension().is_some_and(|it| it == "js")) {
        fs::write(script, without_comments(&fs::read_to_string(script)?))?;
    }

    // The folder itself is style.css, and each folder in it is a sheet that only some pages load.
    let style = root.join("style");
    for folder in entries_of(&style)?.into_iter().filter(|it| it.is_dir()).chain([style]) {
        let sheets = files_in(&folder)?.into_iter().map(fs::read_to_string);
        let file =
            site.join(folder.file_name().context("a folder has a name")?).with_extension("css");
        fs::write(file, for_old_browsers(&sheets.collect::<Result<String, _>>()?)?)?;
    }
    for file in files_in(&root.join("public"))? {
        let copy = site.join(file.file_name().context("a file has a name")?);
        // The minifier needs every semicolon, which our scripts have and the generated ones lack.
        if file.extension().is_some_and(|it| it == "js") {
            fs::write(copy, minifier::js::minify(&fs::read_to_string(&file)?).to_string())?;
        } else {
            fs::copy(&file, copy)?;
        }
    }

    let mut hash = Sha256::new();
    for file in files_in(&site)? {
        let content = fs::read(&file)?;
        hash.update(&content);
        precompress(&file, &content, release)?;
    }
    println!("cargo::rustc-env=SITE_HASH={}", hex::encode(&hash.finalize()[..6]));
    Ok(())
}

/// Adds prefixes and fallbacks for the oldest browsers that the manual names.
fn for_old_browsers(css: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        chrome: version(105, 0),
        safari: version(15, 5),
        ios_saf: version(15, 5),
        firefox: version(128, 0),
        ..Browsers::default()
    });
    let mut sheet = StyleSheet::parse(css, ParserOptions::default())
        .map_err(|error| anyhow::anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

fn compile_app(root: &Path, target: &Path, release: bool) -> Result<PathBuf> {
    let (alias, profile) =
        if release { ("browser-release", "wasm-release") } else { ("browser-dev", "wasm-dev") };
    let status = Command::new(env::var("CARGO")?)
        .current_dir(root)
        // It is defined in .cargo/config.toml.
        .arg(alias)
        .env("CARGO_TARGET_DIR", target)
        // Flags meant for the server's build must not reach the browser's.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()?;
    ensure!(
        status.success(),
        "the browser's code did not build; if the cause is not above, add the {WASM_TARGET} target"
    );
    Ok(target.join(WASM_TARGET).join(profile).join("stihia_app.wasm"))
}

/// Moves the code and the texts that only lazy functions use into modules of their own.
fn split(wasm: &[u8], main_module: &Path, site: &Path) -> Result<()> {
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = site;
    options.main_out_path = main_module;
    options.main_module = "./app.js";
    // The name under which Leptos imports the loader.
    options.link_name = "./__wasm_split.______________________.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;
    // Writing a module anew drops its function names and padding, which are half of its size.
    let mut bare = walrus::ModuleConfig::new();
    bare.generate_name_section(false).generate_producers_section(false);
    for module in &split.split_modules {
        let mut parsed = bare.parse_file(module)?;
        // Each of the many small ones would repeat every type of the main one, and its features.
        parsed.customs.remove_raw("target_features");
        walrus::passes::gc::run(&mut parsed);
        parsed.emit_wasm_file(module)?;
    }
    Ok(())
}

/// Each import's name ends in a hash, which does not compress and is sent twice: 7 KB of a first visit.
fn emit_with_short_imports(mut bound: Output, site: &Path) -> Result<()> {
    let imports = bound.wasm_mut().imports.iter_mut().filter(|it| it.name.starts_with("__wbg_"));
    let renamed = Vec::from_iter(imports.enumerate().map(|(number, import)| {
        (std::mem::replace(&mut import.name, format!("w{number}")), import.name.clone())
    }));
    bound.emit(site)?;
    let script = fs::read_to_string(site.join("app.js"))?;
    let shorten = |script: String, (long, short): &(String, String)| {
        ensure!(script.contains(&format!("{long}:")), "the glue does not define {long}");
        Ok(script.replace(&format!("{long}:"), &format!("{short}:")))
    };
    Ok(fs::write(site.join("app.js"), renamed.iter().try_fold(script, shorten)?)?)
}

/// For the generated scripts, whose comments have lines of their own and whose strings never span two.
fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| !["//", "/*", "*"].iter().any(|mark| line.starts_with(mark));
    Vec::from_iter(script.lines().map(str::trim).filter(is_code)).join("\n")
}

/// In order of name, which for the style sheets is the order of the cascade.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries_of(folder)?.into_iter().filter(|path| path.is_file()).collect())
}

/// Browsers accept brotli only over HTTPS, so a game on a home network needs gzip as well.
/// The two replace the file. A development build leaves its large files as they are, to stay quick.
fn precompress(file: &Path, content: &[u8], release: bool) -> Result<()> {
    if !release && file.extension().is_some_and(|extension| extension == "wasm") {
        return Ok(());
    }
    fs::remove_file(file)?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(content)?;
    fs::write(file.with_added_extension("gz"), gzip.finish()?)?;

    let quality = if release { 11 } else { 1 };
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4_096, quality, 22);
    brotli.write_all(content)?;
    Ok(fs::write(file.with_added_extension("br"), brotli.into_inner())?)
}
