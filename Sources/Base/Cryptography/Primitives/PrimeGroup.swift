import CCrypto

/// Arithmetic modulo a safe prime, with its generator.
package final class PrimeGroup: @unchecked Sendable {
    package let prime: BigNumber
    package let generator: BigNumber
    package let width: Int
    private let montgomery: OpaquePointer?

    package init(prime: BigNumber, generator: BigNumber) {
        self.prime = prime
        self.generator = generator
        width = prime.bytes.count
        montgomery = BN_MONT_CTX_new()
        let scratch = BN_CTX_new()
        BN_MONT_CTX_set(montgomery, prime.value, scratch)
        BN_CTX_free(scratch)
    }

    /// A group of RFC 5054 appendix A. Its 2048-bit prime is not RFC 3526's.
    package convenience init(rfc5054Bits bits: Int) {
        let known = SRP_get_default_gN(String(bits))?.pointee
        self.init(
            prime: BigNumber { if let known { BN_copy($0, known.N) } },
            generator: BigNumber { if let known { BN_copy($0, known.g) } })
    }

    deinit { BN_MONT_CTX_free(montgomery) }

    package func reduce(_ number: BigNumber) -> BigNumber {
        .computed { BN_nnmod($0, number.value, prime.value, $1) }
    }

    package func subtract(_ right: BigNumber, from left: BigNumber) -> BigNumber {
        .computed { BN_mod_sub($0, left.value, right.value, prime.value, $1) }
    }

    /// In constant time, in a group of any size.
    package func power(_ base: BigNumber, secret exponent: BigNumber) -> BigNumber {
        .computed { BN_mod_exp_mont_consttime($0, base.value, exponent.value, prime.value, $1, montgomery) }
    }

    package func power(_ base: BigNumber, public exponent: BigNumber) -> BigNumber {
        .computed { BN_mod_exp_mont($0, base.value, exponent.value, prime.value, $1, montgomery) }
    }
}
