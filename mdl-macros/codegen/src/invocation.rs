//! The arguments of `machine!`: `pub mod name = "file.mdl", PARAMETER = 4`.

use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Ident, LitInt, LitStr, Token, Visibility};

pub(crate) struct Invocation {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub path: LitStr,
    pub settings: Vec<(String, i64)>,
}

impl Parse for Invocation {
    fn parse(input: ParseStream) -> syn::Result<Invocation> {
        let (attributes, visibility) = (input.call(Attribute::parse_outer)?, input.parse()?);
        input
            .parse::<Token![mod]>()
            .map_err(|error| syn::Error::new(error.span(), "expected `mod NAME = \"FILE.mdl\"`"))?;
        let name = input.parse()?;
        input.parse::<Token![=]>()?;
        let path = input.parse()?;
        let mut settings = Vec::new();
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let parameter: Ident = input.parse()?;
            input.parse::<Token![=]>()?;
            settings.push((parameter.to_string(), input.parse::<LitInt>()?.base10_parse()?));
        }
        Ok(Invocation { attributes, visibility, name, path, settings })
    }
}
