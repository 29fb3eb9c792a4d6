fonts: {text: spectral, headings: spectral}
colours: {accent: "#a8322a", ink: "#26201c"}
emblem: stamp.svg
ornament: postmark.svg
